#include "puzzles/custom/view/miniature.h"

#include "puzzles/custom/view/lens.h"

namespace statewalk::custom {

namespace {

/// A box is cut at the area's edge. Any other shape is kept only if its middle is inside.
std::optional<Shape> partWithin(const Area& area, Shape shape) {
    if (shape.form != Form::Box)
        return holds(area, shape.centre) ? std::optional(shape) : std::nullopt;
    const auto inside = [&](Point point) {
        return Point{std::clamp(point.x, area.corner.x, farCorner(area).x),
                     std::clamp(point.y, area.corner.y, farCorner(area).y)};
    };
    const Point corner = inside(shape.area().corner);
    const Point size = inside(farCorner(shape.area())) - corner;
    if (size.x * size.y < shape.size.x * shape.size.y * 0.7) {
        if (!shape.label.empty() && size.x < shape.size.x * 0.7) return {};
        shape.label.clear();
    }
    shape.centre = corner + size * 0.5;
    shape.size = size;
    return shape;
}

} // namespace

Sprite standIn(const std::string& text, Point room) {
    return {.id = firstShapeId,
            .shape = passageShape,
            .centre = room * 0.5,
            .size = room * 0.96,
            .label = text,
            .tint = 70};
}

Picture miniatureOf(const Illustrator& illustrator, State state, const std::string& text) {
    const auto drawing = illustrator.drawingOf(state);
    const Area whole = illustrator.frameOf(*drawing, false);
    const Area usual = illustrator.usesDraw() ? illustrator.closeUp() : whole;
    const bool fits = whole.size.length() <= illustrator.frame().size.length() * 1.001;
    const Area seen = fits || drawing->empty() ? usual : united(usual, boundsOf(*drawing));
    Picture picture{usual.size * (400 / std::max(usual.size.x, usual.size.y))};
    picture.size = {std::max(picture.size.x, 100.0), std::max(picture.size.y, 100.0)};
    const Lens lens(seen, {{}, picture.size}, HUGE_VAL);
    for (const Shape& shape : *drawing)
        if (const auto part = partWithin(seen, shape))
            picture.sprites.push_back(lens.spriteOf(*part));

    const double piece = illustrator.pieceSize() * lens.scale();
    const std::size_t letters = illustrator.usesDraw() ? illustrator.longestState() : text.size();
    if (picture.sprites.empty())
        picture.sprites.push_back(standIn(text, picture.size));
    else if (typeThatFills(picture.size, letters) > piece * 1.05)
        picture.sprites.push_back({.id = 1,
                                   .shape = textIfTinyShape,
                                   .centre = picture.size * 0.5,
                                   .size = picture.size,
                                   .label = text,
                                   .tint = piece});
    return picture;
}

} // namespace statewalk::custom
