// How a map is spread out to fill a slide or a pane.
#include "puzzles/graph/view/map_picture.h"

#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/view/lettering.h"

#include <cmath>

namespace statewalk::graph {
namespace {

constexpr std::size_t mostEdgesWidened = 50; // a denser map is crowded at any size
constexpr Point editorMargin{115, 65};
constexpr Point editorSize{1100, 650};
constexpr Point smallestPicture{680, 380};
constexpr double border = 10;
constexpr double roomForKey = 36;

Point gapBetweenBoxes(const Look& look) {
    if (look.editing) return {};
    if (look.findings.order > 0 || look.watched) return {18, 18};
    return {78, 34}; // for the walker and a key
}

/// Where a long cost has no room on its edge, it can stand beside it.
Point gapAlongEdges(const Look& look) {
    if (look.brief) return {36, 28};
    if (look.pane && !look.watched) return {116, 58}; // the walker needs room too
    return {80, 48};
}

} // namespace

std::unique_ptr<MapPicture> MapPicture::readable(const GraphPuzzle& puzzle, Look look,
                                                 const std::optional<Layout>& layout) {
    constexpr double smallestName = 15; // pixels
    look.brief = layout && layout->brief;
    auto full = std::make_unique<MapPicture>(puzzle, look, layout);
    if (layout || !look.pane || !look.watched || look.onPaper) return full;
    const double scale = scaleToFit(full->size_, *look.pane);
    if (nameType * scale >= smallestName) return full;
    look.brief = true;
    auto brief = std::make_unique<MapPicture>(puzzle, look);
    // What is left out must be worth it.
    return scaleToFit(brief->size_, *look.pane) > 1.1 * scale ? std::move(brief) : std::move(full);
}

MapPlan MapPicture::planApart(std::vector<Box> boxes) const {
    partBoxes(boxes, gapBetweenBoxes(look_));
    return planFor(std::move(boxes));
}

void MapPicture::planInFull() {
    Spacing spacing{.gap = gapBetweenBoxes(look_),
                    .edgeGap = gapAlongEdges(look_),
                    .toScale = look_.heuristic == straightLineName};
    for (int node = 0; node < network_.size(); ++node)
        spacing.sizes.push_back(texts_.sizeOf(node));
    if (look_.editing)
        plan_ = std::make_shared<MapPlan>(planApart(boxesAt(network_, spacing, {1, 1})));
    else if (look_.pane)
        plan_ = std::make_shared<MapPlan>(planForPane(spacing, *look_.pane));
    else
        plan_ = std::make_shared<MapPlan>(planForSlide(spacing));
}

MapPlan MapPicture::planForSlide(const Spacing& spacing) const {
    const Point spread = spreadFor(network_, spacing);
    MapPlan best = planApart(boxesAt(network_, spacing, spread));
    for (const double wider : {1.15, 1.3, 1.5}) {
        if (best.crowding() == 0 || network_.edges().size() > mostEdgesWidened) break;
        MapPlan other = planApart(boxesAt(network_, spacing, spread * wider));
        if (other.crowding() < best.crowding()) best = std::move(other);
    }
    return best;
}

MapPlan MapPicture::planForPane(Spacing spacing, Point pane) const {
    const auto sizeOf = [](const MapPlan& plan) { return plan.bounds().box().grown(border).size; };
    // A badly placed label is as bad as a little smaller type.
    const auto merit = [&](const MapPlan& plan) {
        return scaleToFit(sizeOf(plan), pane) * std::pow(0.92, plan.crowding());
    };
    // How far the labels stick out is known only from a plan, so each try learns it from the last.
    Point margin{2 * border, 2 * border};
    const auto tryOnce = [&] {
        std::vector<Box> boxes =
            boxesAt(network_, spacing, spreadToFill(network_, spacing, pane, margin));
        const Point bare = sizeAround(boxes);
        if (!spacing.toScale) easeApart(boxes, network_, spacing);
        MapPlan plan = planApart(std::move(boxes));
        margin = atLeast(sizeOf(plan) - bare, {});
        return plan;
    };
    MapPlan best = tryOnce();
    for (int tries = 0; tries < 4; ++tries) {
        if (MapPlan other = tryOnce(); merit(other) > merit(best)) best = std::move(other);
        if (best.crowding() == 0 || network_.edges().size() > mostEdgesWidened) break;
        spacing.edgeGap = spacing.edgeGap * 1.35;
    }
    return best;
}

void MapPicture::frame() {
    const Bounds places = boundsOfPlaces(network_);
    if (look_.editing) {
        origin_ = editorMargin + network_.cornerOnSheet();
        size_ = atLeast(places.most + origin_ + editorMargin, editorSize);
        drawnOn_ = {places.least + origin_, places.size()};
        return;
    }
    const Box all = plan_ ? plan_->bounds().box().grown(border) : places.box().grown(120);
    size_ = atLeast(all.size, look_.pane ? *look_.pane * (1 / largestScale) : smallestPicture);
    origin_ = size_ * 0.5 - all.centre;
    if (look_.findings.order > 0 && look_.onPaper) size_.y += roomForKey;
}

} // namespace statewalk::graph
