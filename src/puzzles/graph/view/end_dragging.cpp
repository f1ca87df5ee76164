#include "puzzles/graph/view/end_dragging.h"

#include "text/message.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace statewalk::graph {
namespace {

constexpr double ruledOut = std::numeric_limits<double>::infinity();

bool isEnd(const GraphPuzzle& puzzle, int node) {
    return puzzle.start() == stateOf(node) || puzzle.isGoal(stateOf(node));
}

/// The node with the lowest score, unless all are ruled out.
std::optional<int> bestNode(const GraphPuzzle& puzzle, const auto& scoreOf) {
    std::optional<int> best;
    double lowest = ruledOut;
    for (int node = 0; node < puzzle.network().size(); ++node) {
        if (const double score = scoreOf(node); score < lowest) {
            lowest = score;
            best = node;
        }
    }
    return best;
}

Reaction pointOnwards(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& arrow) {
    // A node that lies off to the side counts as further away.
    const auto remoteness = [&](int node) {
        const Point way = map.centreOf(node) - arrow.strokeFrom;
        const double ahead = way.x * arrow.point.x + way.y * arrow.point.y;
        const bool isHere = way.length() < 300 && map.boxOf(node).holds(arrow.strokeFrom);
        return ahead > 0 && !isHere ? way.length() * std::pow(way.length() / ahead, 3) : ruledOut;
    };
    const std::optional<int> node =
        arrow.point == Point{} ? nodeOf(puzzle.start()) : bestNode(puzzle, remoteness);
    if (!node) return {};
    return {.whatNext = say("You are at %1.", puzzle.writeMove(*node)),
            .pointedAt = map.boxOf(*node).area()};
}

/// The badge and its node can both be grabbed.
Reaction pickUpEnd(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& click) {
    std::optional<int> node = map.badgeAt(click.point);
    if (!node)
        node = bestNode(puzzle, [&](int end) {
            if (!isEnd(puzzle, end) || !map.boxOf(end).grown(click.slack).holds(click.point))
                return ruledOut;
            return (map.centreOf(end) - click.point).length();
        });
    if (!node) return {};
    return {.grip = Grip{.sprite = MapPicture::badgeIds + *node, .at = click.point}};
}

} // namespace

PuzzlePtr moveEnd(const GraphPuzzle& puzzle, int from, int to) {
    if (isEnd(puzzle, to)) return {};
    if (!puzzle.isGoal(stateOf(from))) return puzzle.withEnds(to, puzzle.goals());
    std::vector<int> goals = puzzle.goals();
    std::ranges::replace(goals, from, to);
    return puzzle.withEnds(nodeOf(puzzle.start()), goals);
}

Reaction editUnderSearch(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::Arrow) return pointOnwards(puzzle, map, gesture);
    if (!gesture.grip) return pickUpEnd(puzzle, map, gesture);

    // The badge stays with its node until the pointer comes close to another.
    constexpr double reach = 45;
    const int from = gesture.grip->sprite - MapPicture::badgeIds;
    const auto gap = [&](int node) {
        const double length = (map.centreOf(node) - gesture.point).length();
        return length < 300 && map.boxOf(node).grown(reach).holds(gesture.point) ? length
                                                                                 : ruledOut;
    };
    const bool stays = gesture.point == gesture.strokeFrom || map.badgeAt(gesture.point) == from;
    const int to = stays ? from : bestNode(puzzle, gap).value_or(from);
    const PuzzlePtr moved = moveEnd(puzzle, from, to);
    return {.redrawn = moved,
            .grip =
                Grip{.sprite = MapPicture::badgeIds + (moved ? to : from), .at = gesture.point}};
}

} // namespace statewalk::graph
