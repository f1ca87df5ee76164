#include "puzzles/custom/view/drawing.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace statewalk::custom {
namespace {

double valueOf(const prolog::Term& number) {
    return QByteArray::fromStdString(number.name).toDouble();
}

Colour colourNamed(const prolog::Term& term) {
    if (term.kind == prolog::Term::Kind::Number)
        return rainbow(static_cast<int>(std::fmod(valueOf(term), pureTints)));
    if (term.name == "gray") return Colour::Grey;
    static const std::array names{"red",  "orange", "yellow", "green", "blue",  "purple",
                                  "pink", "brown",  "grey",   "black", "white", "water"};
    return static_cast<Colour>(std::ranges::find(names, term.name) - names.begin());
}

Shape readShape(const prolog::Term& term) {
    static const std::array forms{"box", "oval", "cup", "boat", "person", "text", "line"};
    const std::vector<prolog::Term>& parts = term.parts;
    const prolog::Term& motion = parts.at(7);
    const Point foot{valueOf(parts[1]), -valueOf(parts[2])};
    const Point size{valueOf(parts[3]), valueOf(parts[4])};
    Shape shape{.name = parts[0].name,
                .form = static_cast<Form>(std::ranges::find(forms, term.name) - forms.begin()),
                .centre = foot - Point{0, size.y / 2},
                .size = size,
                .colour = colourNamed(parts[5]),
                .label = parts[6].name,
                .hops = motion.name == "hop",
                .leader = motion.parts.empty() ? "" : motion.parts.front().name};
    if (shape.form == Form::Line) {
        const Point end{size.x, -size.y};
        shape.centre = mix(foot, end, 0.5);
        shape.size = end - foot;
    }
    return shape;
}

} // namespace

Colour rainbow(int number) {
    const int place = ((number - 1) % pureTints + pureTints) % pureTints;
    return static_cast<Colour>(static_cast<int>(Colour::Rainbow) + place);
}

Area Shape::area() const {
    const Point extent{std::abs(size.x), std::abs(size.y)};
    return {centre - extent * 0.5, extent};
}

Drawing readDrawing(std::span<const prolog::Term> shapes) {
    Drawing drawing;
    std::ranges::transform(shapes, std::back_inserter(drawing), readShape);
    return drawing;
}

/// Shapes that share a name, or have none, are told apart by their order.
void giveIds(Drawing& drawing) {
    constexpr std::size_t range = 400'000'000;
    std::unordered_set<int> taken;
    for (Shape& shape : drawing) {
        const auto number = static_cast<int>(std::hash<std::string>()(shape.name) % range);
        shape.id = firstShapeId + number * idsPerShape;
        while (!taken.insert(shape.id).second)
            shape.id += idsPerShape;
    }
}

const Shape* shapeWithId(const Drawing& drawing, int id) {
    const auto found = std::ranges::find(drawing, id, &Shape::id);
    return found == drawing.end() ? nullptr : &*found;
}

Area united(const Area& one, const Area& other) {
    const Point corner{std::min(one.corner.x, other.corner.x),
                       std::min(one.corner.y, other.corner.y)};
    const Point end{std::max(farCorner(one).x, farCorner(other).x),
                    std::max(farCorner(one).y, farCorner(other).y)};
    return {corner, end - corner};
}

Area grown(const Area& area, double margin) {
    return {area.corner - Point{margin, margin}, area.size + Point{margin, margin} * 2};
}

bool holds(const Area& area, Point point) {
    return point.x >= area.corner.x && point.x <= farCorner(area).x && point.y >= area.corner.y &&
           point.y <= farCorner(area).y;
}

Area boundsOf(const Drawing& drawing) {
    Area bounds = drawing.empty() ? Area() : drawing.front().area();
    for (const Shape& shape : drawing)
        bounds = united(bounds, shape.area());
    return bounds;
}

} // namespace statewalk::custom
