#pragma once

#include "model/picture.h"

namespace statewalk::graph {

/// A rectangle, given by its middle.
struct Box {
    Point centre;
    Point size;

    [[nodiscard]] Box grown(double margin) const {
        return {centre, size + Point{margin, margin} * 2};
    }
    [[nodiscard]] bool touches(const Box& other) const {
        return 2 * std::abs(centre.x - other.centre.x) < size.x + other.size.x &&
               2 * std::abs(centre.y - other.centre.y) < size.y + other.size.y;
    }
    [[nodiscard]] bool holds(Point point) const { return touches({point, {}}); }
    /// Whether the straight line between two points passes through the box.
    [[nodiscard]] bool meets(Point from, Point to) const;
    [[nodiscard]] Area area() const { return {centre - size * 0.5, size}; }
};

/// The corners of the rectangle that holds some points.
struct Bounds {
    explicit Bounds(const std::vector<Point>& points);

    [[nodiscard]] Point size() const { return most - least; }
    [[nodiscard]] Box box() const { return {mix(least, most, 0.5), size()}; }

    Point least;
    Point most;
};

/// A line through some points, which may look straight or curved.
class Curve {
public:
    explicit Curve(std::vector<Point> points);

    /// A line between two boxes, whose middle is pushed to the side by `bend`.
    static Curve between(const Box& from, const Box& to, double bend);
    /// A line that leaves a box in a direction and comes back. `reach` is about its height.
    static Curve loop(const Box& box, Point way, double reach);

    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] double length() const { return length_; }
    /// The point that lies a share of the way along, from 0 to 1.
    [[nodiscard]] Point at(double share) const;
    /// The direction there, as a vector of length 1.
    [[nodiscard]] Point wayAt(double share) const;
    [[nodiscard]] bool meets(const Box& box) const;
    [[nodiscard]] double distanceTo(Point point) const;

private:
    std::vector<Point> points_;
    Box bounds_;
    double length_ = 0;
};

Point unitOf(Point way);
/// The same vector after a quarter turn.
inline Point across(Point way) {
    return {-way.y, way.x};
}
/// One of `count` directions that are evenly spread round a circle. The first points up.
Point compassPoint(int index, int count);
inline Point atLeast(Point point, Point least) {
    return {std::fmax(point.x, least.x), std::fmax(point.y, least.y)};
}

} // namespace statewalk::graph
