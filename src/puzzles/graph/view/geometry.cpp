#include "puzzles/graph/view/geometry.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace statewalk::graph {
namespace {

constexpr int piecesOfACurve = 20;

double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// Where a line from the middle of a box towards a point leaves the box.
Point rimTowards(const Box& box, Point point) {
    const Point way = point - box.centre;
    return box.centre + way * std::min({0.95, (box.size.x / 2 + 1) / (std::abs(way.x) + 1e-9),
                                        (box.size.y / 2 + 1) / (std::abs(way.y) + 1e-9)});
}

Curve bezier(Point from, Point first, Point second, Point to) {
    std::vector<Point> points;
    for (int piece = 0; piece <= piecesOfACurve; ++piece) {
        const double share = 1.0 * piece / piecesOfACurve;
        const Point middle = mix(first, second, share);
        points.push_back(mix(mix(mix(from, first, share), middle, share),
                             mix(middle, mix(second, to, share), share), share));
    }
    return Curve(std::move(points));
}

} // namespace

bool Box::meets(Point from, Point to) const {
    const Point way = to - from;
    return touches({mix(from, to, 0.5), {std::abs(way.x), std::abs(way.y)}}) &&
           2 * std::abs(dot(centre - from, across(way))) <=
               size.x * std::abs(way.y) + size.y * std::abs(way.x);
}

Bounds::Bounds(const std::vector<Point>& points) : least(points.at(0)), most(least) {
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
}

Curve::Curve(std::vector<Point> points)
    : points_(std::move(points)), bounds_(Bounds(points_).box()) {
    for (std::size_t i = 1; i < points_.size(); ++i)
        length_ += (points_[i] - points_[i - 1]).length();
}

Curve Curve::between(const Box& from, const Box& to, double bend) {
    if (bend == 0) return Curve({rimTowards(from, to.centre), rimTowards(to, from.centre)});
    const Point aside = across(unitOf(to.centre - from.centre)) * bend;
    const Point tail = rimTowards(from, mix(from.centre, to.centre, 0.4) + aside * 1.3);
    const Point tip = rimTowards(to, mix(from.centre, to.centre, 0.6) + aside * 1.3);
    // Two control points that are pushed by 4 units push the middle of the curve by 3.
    const Point push = (mix(from.centre, to.centre, 0.5) + aside - mix(tail, tip, 0.5));
    const Point side = unitOf(aside) * (dot(push, unitOf(aside)) * 4 / 3);
    return bezier(tail, mix(tail, tip, 0.3) + side, mix(tail, tip, 0.7) + side, tip);
}

Curve Curve::loop(const Box& box, Point way, double reach) {
    const Point far = box.centre + way * box.size.length();
    const Point side = across(way) * (box.size.length() * 0.35);
    const Point tail = rimTowards(box, far - side);
    const Point tip = rimTowards(box, far + side);
    const Point flare = across(way) * (reach * 0.8);
    return bezier(tail, tail + way * (reach * 1.35) - flare, tip + way * (reach * 1.35) + flare,
                  tip);
}

Point Curve::at(double share) const {
    double left = std::max(0.0, share) * length_;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const double piece = (points_[i] - points_[i - 1]).length();
        if (left < piece) return mix(points_[i - 1], points_[i], left / piece);
        left -= piece;
    }
    return points_.back();
}

Point Curve::wayAt(double share) const {
    return unitOf(at(share + 0.01) - at(share - 0.01));
}

bool Curve::meets(const Box& box) const {
    return bounds_.touches(box) && std::ranges::adjacent_find(points_, [&](Point from, Point to) {
                                       return box.meets(from, to);
                                   }) != points_.end();
}

double Curve::distanceTo(Point point) const {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Point way = points_[i] - points_[i - 1];
        const Point offset = point - points_[i - 1];
        const double along = std::clamp(dot(offset, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
        least = std::min(least, (offset - way * along).length());
    }
    return least;
}

Point unitOf(Point way) {
    const double length = way.length();
    return length > 1e-9 ? way * (1 / length) : Point{1, 0};
}

Point compassPoint(int index, int count) {
    const double angle = 2 * std::numbers::pi * index / count;
    return {std::sin(angle), -std::cos(angle)};
}

} // namespace statewalk::graph
