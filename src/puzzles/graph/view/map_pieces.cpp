#include "puzzles/graph/view/map_sketch.h"

#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {

/// "start" and "goal". One that is being dragged is under the pointer.
void MapPicture::Sketch::addBadges() {
    for (int index = 0; index < std::ssize(plan().tags()); ++index) {
        const MapPlan::Tag& tag = plan().tag(index);
        const auto shown = std::ranges::find(shown_, tag.node, &Shown::value_type::second);
        const int id = badgeIds + shown->first;
        Sprite& badge = add(id, badgeShape, plan().tags()[index].box, tag.words);
        badge.tint = tag.ringed ? 1 : 0;
        badge.movable = moment_.editing;
        badge.raised = isHeld(id);
        if (!badge.raised) continue;
        // The keyboard holds it at the very middle of a node, where it would hide the name.
        const Point held = moment_.grip.value_or(Grip()).at.value_or(badge.centre + dragged());
        if ((held - map_.centreOf(shown->first)).length() > 1) badge.centre = held;
    }
}

/// It stands at the corner of a node's box, and comes down to the edge to travel.
void MapPicture::Sketch::addWalker() {
    const int next = nodeOf(moment_.to);
    const double share = ease(moment_.fraction);
    Box walker = perchAt(boxOf(here_));
    walker.centre = mix(walker.centre, perchAt(boxOf(next)).centre, share);
    if (const auto edge = edgeBetween(here_, next); edge && here_ != next) {
        const bool forwards = plan().edges()[*edge].from == shown_.at(here_);
        walker.centre = mix(walker.centre, plan().curves()[*edge].at(forwards ? share : 1 - share),
                            std::min({1.0, 4 * moment_.fraction, 4 * (1 - moment_.fraction)}));
    }
    if (isHeld(walkerId)) walker.centre = walker.centre + dragged();
    if (!map_.plan_) walker.size = atLeast(walker.size, Point{1, 1} * (map_.size_.x / 40));
    Sprite& sprite = add(walkerId, walkerShape, walker);
    sprite.spoken = say("The walker, at %1", network_.name(next));
    sprite.raised = isHeld(walkerId);
    sprite.movable = true;
}

bool MapPicture::Sketch::awaitsAMove() const {
    return !moment_.editing && !moment_.flood && moment_.route && moment_.from == moment_.to &&
           !std::ranges::binary_search(map_.goals_, here_);
}

/// Lights the roads that the walker can take, apart from those that show its route.
void MapPicture::Sketch::addOpenRoads() {
    const int here = shown_.at(here_);
    for (int index = 0; index < std::ssize(plan().edges()); ++index) {
        const Edge& edge = plan().edges()[index];
        if (edge.from != here && (edge.oneWay || edge.to != here)) continue;
        Sprite road = *std::ranges::find(sprites_, idOf(Edges, index), &Sprite::id);
        road.id = idOf(Roads, index);
        road.home = true;
        if (road.role == Role::Unborn) sprites_.push_back(std::move(road));
    }
}

/// Lights each neighbour, and shows the hint. A pupil who uses keys also sees the digit for each.
void MapPicture::Sketch::addChoices() {
    add(idOf(Glows, here_), glowShape, boxOf(here_)).home = true;
    const auto steps = network_.stepsFrom(here_);
    for (const Step& step : steps.first(std::min(steps.size(), mostNeighboursShown)))
        if (const int next = nodeOf(step.state); next != here_ && shown_.contains(next))
            add(idOf(Glows, next), glowShape, boxOf(next));
    for (int i = 0; moment_.keyboardUsed && i < std::min<int>(9, std::ssize(steps)); ++i)
        if (const int next = nodeOf(steps[i].state); shown_.contains(next))
            add(idOf(Keys, i), tagShape, keyAt(boxOf(next)), std::to_string(i + 1));
    const auto hinted = std::ranges::find(steps, moment_.hint, &Step::move);
    if (hinted == steps.end()) return;
    const int next = nodeOf(hinted->state);
    const Curve line = Curve::between(
        boxOf(here_), {map_.centreOf(next) - map_.origin_, map_.texts_.sizeOf(next)}, 0);
    addLine(idOf(Others, 5), arrowShape, line.at(0), line.at(1));
}

} // namespace statewalk::graph
