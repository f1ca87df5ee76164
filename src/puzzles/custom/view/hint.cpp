#include "puzzles/custom/view/hint.h"

#include "paint/stock_shapes.h"

namespace statewalk::custom {
namespace {

/// One outline serves for both a jug and the water in it.
bool encloses(const Shape& outer, const Shape& inner) {
    const Area room = grown(outer.area(), outer.size.length() * 0.01);
    return outer.size.length() > inner.size.length() && holds(room, inner.area().corner) &&
           holds(room, farCorner(inner.area()));
}

} // namespace

void showHint(Picture& picture, const Choice& choice, const Drawing& shown, const Lens& lens) {
    const Shape* pointedAt = nullptr;
    Drawing outlined;
    for (const Shape& shape : shown) {
        if (!choice.changes(shape) || shape.colour == Colour::Hollow) continue;
        // What only grows or shrinks is outlined at the size that it will have.
        const Shape* after = shapeWithId(*choice.after, shape.id);
        const bool resized = after && after->size != shape.size && after->size.y > 0;
        outlined.push_back(resized ? *after : shape);
        if (!pointedAt && choice.destinationOf(shape)) pointedAt = &shape;
    }
    for (const Shape& shape : outlined)
        if (std::ranges::none_of(outlined, [&](const Shape& one) { return encloses(one, shape); }))
            picture.sprites.push_back(lens.outlineOf(shape, Outlined::Hinted, shape.id + 2));
    if (!pointedAt) return;
    const Point from = lens.inPicture(pointedAt->centre);
    const Point way = lens.inPicture(choice.destinationOf(*pointedAt)->centre) - from;
    picture.sprites.push_back({.id = pointedAt->id + 3,
                               .shape = arrowShape,
                               .centre = from + way * 0.6,
                               .size = way * std::max(0.6, 36 / way.length())});
}

} // namespace statewalk::custom
