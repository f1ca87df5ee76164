#include "puzzles/graph/view/map_plan.h"

#include "puzzles/graph/view/edge_curves.h"
#include "puzzles/graph/view/lettering.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace statewalk::graph {
namespace {

constexpr double overAnEdge = 10; // the penalty for lying across another edge
constexpr double atAnotherNode = 25;
constexpr double overAnArrow = 3;
constexpr double nearAnEdge = 1.5;

bool isFree(const Box& box, std::span<const Box> taken) {
    return std::ranges::none_of(taken, [&](const Box& other) { return other.touches(box); });
}

double distanceFrom(const Box& box, Point point) {
    const Point apart{std::abs(point.x - box.centre.x), std::abs(point.y - box.centre.y)};
    return atLeast(apart - box.size * 0.5, {}).length();
}

/// Whether a label at this point would seem to belong to another box than its own.
bool misleads(Point point, const Box& own, std::span<const Box> boxes) {
    const double reach = distanceFrom(own, point) + 12;
    return std::ranges::any_of(boxes, [&](const Box& other) {
        return &other != &own && distanceFrom(other, point) < reach;
    });
}

/// Looks in ever wider rings, so it always finds a place.
Point nearestFreePlace(const Box& box, std::span<const Box> taken) {
    constexpr int directions = 12;
    if (isFree(box, taken)) return box.centre;
    for (int radius = 12;; radius += 8 + radius / 5)
        for (int direction = 0; direction < directions; ++direction)
            if (const Point centre = box.centre + compassPoint(direction, directions) * radius;
                isFree({centre, box.size}, taken))
                return centre;
}

} // namespace

Box perchAt(const Box& box) {
    return {box.centre - box.size * 0.5 - Point{25, -3}, {70, 70}};
}

Box keyAt(const Box& box) {
    return {box.centre + Point{box.size.x / 2 + 3, -box.size.y / 2}, {26, 26}};
}

void partBoxes(std::vector<Box>& boxes, Point gap) {
    for (std::size_t i = 1; i < boxes.size(); ++i)
        boxes[i].centre =
            nearestFreePlace({boxes[i].centre, boxes[i].size + gap * 2}, std::span(boxes).first(i));
}

MapPlan::MapPlan(Contents contents) : contents_(std::move(contents)) {
    std::vector<Box> outlines = boxes();
    for (const Tag& tag : contents_.tags)
        if (tag.ringed) outlines[tag.node] = outlines[tag.node].grown(5);
    curves_ = curvesFor(edges(), outlines);
    for (const Box& box : outlines)
        taken_.push_back(box.grown(3));
    if (contents_.walked)
        for (const Box& box : boxes())
            taken_.insert(taken_.end(), {perchAt(box), keyAt(box)});
    placeArrows();
    if (contents_.brief) placeTags(); // they are always shown, so they choose first
    placeCosts();
    if (!contents_.brief) placeTags();
}

/// A parent arrow goes on the emptier side of its edge.
void MapPlan::placeArrows() {
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        const Curve& curve = curves_[i];
        const bool oneWay = edges()[i].oneWay;
        if (oneWay) arrows_.push_back({curve.at(1 - 12 / (curve.length() + 1)), {18, 18}});
        if (!contents_.searched) continue;
        for (const bool atTip : {false, true}) {
            const auto clutter = [&](const Curve& arrow) {
                return clutterUnder(arrow.bounds().grown(6), &curve);
            };
            parentArrows_.push_back(std::ranges::min(
                {arrowBeside(curve, atTip, 1), arrowBeside(curve, atTip, -1)}, {}, clutter));
            if (atTip || !oneWay) arrows_.push_back(parentArrows_.back().bounds().grown(3));
        }
    }
}

double MapPlan::clutterUnder(const Box& box, const Curve* own) const {
    if (curves_.size() > mostEdgesTidied) return 0;
    double penalty = isFree(box, arrows_) ? 0 : overAnArrow;
    for (const Curve& curve : curves_)
        if (&curve != own && curve.meets(box.grown(20)))
            penalty += curve.meets(box.grown(3)) ? overAnEdge : nearAnEdge;
    return penalty;
}

MapPlan::Label MapPlan::place(const std::string& text, Point size, const std::vector<Spot>& spots,
                              Point home, const Curve* own) {
    Spot best{home, std::numeric_limits<double>::infinity()};
    for (const Spot& spot : spots) {
        const Box box{spot.centre, size};
        if (spot.penalty >= best.penalty || !isFree(box, taken_)) continue;
        if (const double penalty = spot.penalty + clutterUnder(box, own); penalty < best.penalty)
            best = {spot.centre, penalty};
    }
    Label label{text, {best.centre, size}};
    if (std::isinf(best.penalty)) {
        if (own && contents_.brief) return {};
        label.box.centre = nearestFreePlace(label.box, taken_);
        label.tiedTo = home;
    }
    if (best.penalty >= overAnEdge && !contents_.brief) ++crowding_;
    taken_.push_back(label.box.grown(3));
    return label;
}

/// A cost is clearest on the middle of its edge. Short edges have least choice, so they go first.
void MapPlan::placeCosts() {
    costs_.resize(contents_.costs.size());
    std::vector<int> order(costs_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int edge) { return curves_[edge].length(); });
    for (const int edge : order) {
        const Curve& curve = curves_[edge];
        const Point size = costBox(contents_.costs[edge]);
        std::vector<Spot> spots;
        for (const double share :
             {0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85}) {
            const Point side = across(curve.wayAt(share));
            const double reach = (std::abs(side.x) * size.x + std::abs(side.y) * size.y) / 2 +
                                 (contents_.onScreen ? 6 : 4);
            const double penalty = 5 * std::abs(share - 0.5);
            // On a loop or a very short edge, the cost would hide the whole line.
            const bool hides = curve.length() < size.length() + (contents_.onScreen ? 34 : 16) ||
                               edges()[edge].from == edges()[edge].to;
            spots.push_back(
                {curve.at(share), penalty + (hides ? (contents_.onScreen ? 8 : 5) : 0)});
            for (const double way : {-1.0, 1.0}) {
                spots.push_back({curve.at(share) + side * (way * reach), penalty + 3.5});
                // Between two rows of boxes, there is room only to the left and the right.
                if (contents_.onScreen && std::abs(side.x) > 0.45)
                    spots.push_back(
                        {curve.at(share) + Point{way * reach / side.x, 0}, penalty + 4});
            }
        }
        costs_[edge] = place(contents_.costs[edge], size, spots, curve.at(0.5), &curve);
    }
}

void MapPlan::placeTags() {
    constexpr int directions = 16;
    constexpr Point below{0, 1};
    for (const auto& [node, words, ringed] : contents_.tags) {
        const Box& box = boxes()[node];
        const Point size = tagBox(words);
        const Point reach = (box.size + size) * 0.5 + Point{1, 1} * (ringed ? 11 : 7);
        std::vector<Spot> spots;
        for (int direction = 0; direction < directions; ++direction) {
            const Point way = compassPoint(direction, directions);
            const Point square = way * (1 / std::max(std::abs(way.x), std::abs(way.y)));
            const Point centre = box.centre + Point{square.x * reach.x, square.y * reach.y};
            spots.push_back({centre, (way - below).length() + (direction % 4 == 0 ? 0 : 2) +
                                         (misleads(centre, box, boxes()) ? atAnotherNode : 0)});
        }
        tags_.push_back(place(words, size, spots, box.centre, nullptr));
    }
}

Bounds MapPlan::bounds() const {
    std::vector<Point> corners;
    const auto add = [&](const Box& box) {
        corners.insert(corners.end(), {box.centre - box.size * 0.5, box.centre + box.size * 0.5});
    };
    std::ranges::for_each(taken_, add);
    std::ranges::for_each(curves_, add, &Curve::bounds);
    return Bounds(corners);
}

} // namespace statewalk::graph
