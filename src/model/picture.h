#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

class QPainter;
class QRectF;

namespace statewalk {

/// A position or a size in a picture's own units. A tile is about 100 across.
struct Point {
    double x = 0;
    double y = 0;

    [[nodiscard]] double length() const { return std::hypot(x, y); }

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend bool operator==(const Point&, const Point&) = default;
};

inline Point mix(Point from, Point to, double fraction) {
    return fraction >= 1 ? to : from + (to - from) * fraction;
}

/// Maps a fraction of time to a fraction of distance, so that motion starts and stops gently.
inline double ease(double fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

/// The range of colours passes through this many pure ones.
constexpr int pureTints = 8;

/// Spreads `count` things over the range of colours, on pure ones while those last.
inline double evenTint(int index, int count) {
    const double share = count > 1 ? index / (count - 1.0) : 0;
    return count > pureTints ? share : std::round(share * (pureTints - 1)) / (pureTints - 1);
}

struct Sprite;

/// How one kind of sprite is painted. Each puzzle defines its own shapes in its view/ folder, and
/// paint/stock_shapes.h has some that any puzzle may use.
struct SpriteShape {
    std::string_view name = "card"; ///< different for every shape
    /// Paints a sprite whose centre is the painter's origin. Without it, the sprite is a plain box
    /// that holds its label.
    void (*paint)(QPainter& painter, const Sprite& sprite) = nullptr;
    double overhang = 8; ///< how far the paint may reach beyond the sprite's size
    /// For a large sprite that changes a little at a time: the part that needs painting again.
    QRectF (*changedArea)(const Sprite& before, const Sprite& after) = nullptr;

    /// A number made from the name, so that shapes can be compared and used in a switch.
    constexpr operator std::uint64_t() const {
        std::uint64_t number = 0;
        for (const char letter : name)
            number = number * 131 + letter;
        return number;
    }
};

/// The two plain shapes, which the default picture of a puzzle is made of.
constexpr SpriteShape cardShape{"card"};
constexpr SpriteShape buttonShape{"button"};

/// A node's status in the search. Unborn means that it has not been generated yet.
enum class Role : std::uint8_t { Unborn, Frontier, Expanded, Duplicate, CutOff, Solution };

/// A great many small things that one sprite shows: a maze's cells, or a large graph's edges.
struct BatchData {
    int columns = 0;
    std::vector<std::uint8_t> cells; ///< row by row; the shape knows what they mean
    std::vector<Point> points;       ///< from the sprite's centre
};

/// One thing in a picture. It says what it is, and leaves how that looks to the painter.
struct Sprite {
    int id = 0; ///< the same thing keeps its id from picture to picture
    SpriteShape shape;
    Point centre;
    Point size; ///< for an arrow: from its tail to its tip
    std::string label;
    std::string badge;  ///< a number pinned to it, such as its share of a heuristic
    std::string spoken; ///< what a screen reader says; empty for decoration
    /// Usually the sprite's place in the range of colours, from 0 to 1. A shape may give it a
    /// meaning of its own.
    double tint = 0;
    bool home = false; ///< it stands where the goal wants it
    bool raised = false;
    bool movable = false;
    double opacity = 1;
    Role role = Role::Unborn;
    /// The sprite's batch data, if it has any. The same pointer means the same appearance.
    std::shared_ptr<const BatchData> bulk;

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

struct Area {
    Point corner; ///< at the top left
    Point size;

    friend bool operator==(const Area&, const Area&) = default;
};

/// A drawing of a puzzle, as a list of sprites.
struct Picture {
    Point size;
    std::vector<Sprite> sprites; ///< from back to front
    /// The point to keep in sight when zooming. Only a picture that has one can be zoomed.
    std::optional<Point> focus;
    /// Set where the picture is a sheet without edges: the area in which its pieces stand so far.
    std::optional<Area> drawnOn;
};

} // namespace statewalk
