#pragma once

#include "puzzles/custom/view/shapes.h"

#include <algorithm>

namespace statewalk::custom {

/// Shows an area of a drawing as large as fits in the middle of an area of a picture.
class Lens {
public:
    Lens(const Area& seen, const Area& room, double largestScale)
        : scale_(std::min({room.size.x / seen.size.x, room.size.y / seen.size.y, largestScale})),
          origin_(room.corner + room.size * 0.5 - (seen.corner + seen.size * 0.5) * scale_) {}

    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] Point inPicture(Point point) const { return origin_ + point * scale_; }
    [[nodiscard]] Point inDrawing(Point point) const { return (point - origin_) * (1 / scale_); }

    [[nodiscard]] Sprite spriteOf(const Shape& shape) const {
        return {.id = shape.id,
                .shape = spriteShapeOf(shape.form),
                .centre = inPicture(shape.centre),
                .size = shape.size * scale_,
                .label = shape.label,
                .tint = static_cast<double>(shape.colour),
                .opacity = shape.opacity};
    }

    [[nodiscard]] Sprite outlineOf(const Shape& shape, Outlined meaning, int id) const {
        return {.id = id,
                .shape = outlineShape,
                .centre = inPicture(shape.centre),
                .size = shape.area().size * scale_,
                .tint = static_cast<double>(meaning)};
    }

private:
    double scale_;
    Point origin_;
};

} // namespace statewalk::custom
