#pragma once

#include "model/picture.h"
#include "prolog/term.h"

#include <span>

namespace statewalk::custom {

/// The forms that draw/2 offers, and the tray that holds the parts of a term.
enum class Form { Box, Oval, Cup, Boat, Person, Text, Line, Tray };

/// The colours that draw/2 knows by name. A number gives one of the rainbow's, which come last.
enum class Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    Brown,
    Grey,
    Black,
    White,
    Water,
    Plain,
    Hollow,
    Rainbow
};

Colour rainbow(int number);

/// One thing in the drawing of a state. As on screen, y grows downwards.
struct Shape {
    std::string name; ///< shapes with the same name are the same thing in different states
    Form form = Form::Box;
    Point centre;
    Point size; ///< for a line: from one end to the other
    Colour colour = Colour::Plain;
    std::string label;
    bool hops = false;
    std::string leader; ///< the name of the shape that it travels with
    int id = 0;         ///< made from the name, and different for every shape of a drawing
    double opacity = 1;

    [[nodiscard]] Area area() const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// From back to front.
using Drawing = std::vector<Shape>;

/// The ids of shapes are this far apart, which leaves room for the marks that go with each.
constexpr int idsPerShape = 4;
constexpr int firstShapeId = 1000;

/// The drawing that draw/2 gave, as engine/draw.pl sent it.
Drawing readDrawing(std::span<const prolog::Term> shapes);
void giveIds(Drawing& drawing);
/// Null if the drawing has no such shape.
const Shape* shapeWithId(const Drawing& drawing, int id);

inline Point farCorner(const Area& area) {
    return area.corner + area.size;
}
Area united(const Area& one, const Area& other);
Area grown(const Area& area, double margin);
bool holds(const Area& area, Point point);
Area boundsOf(const Drawing& drawing);

} // namespace statewalk::custom
