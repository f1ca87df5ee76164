#include "puzzles/graph/view/editor.h"

#include "paint/tool_icons.h"
#include "puzzles/graph/view/end_dragging.h"
#include "puzzles/graph/view/typing.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

/// In the order of editingTools().
enum class Use { TwoWay, OneWay, Move, Start, Goal, MoreGoals, Delete };

/// A to Z, then A2 to Z2, and so on.
std::string unusedName(const Directory& directory) {
    for (int i = 0;; ++i) {
        std::string name(1, static_cast<char>('A' + i % 26));
        if (i >= 26) name += std::to_string(i / 26 + 1);
        if (!directory.exactly(name) && !directory.find(name)) return name;
    }
}

Reaction refuseToCover(const GraphPuzzle& puzzle, int node) {
    return {.refusal = say("There is no room here. Choose a spot further from %1.",
                           puzzle.writeMove(node))};
}

Reaction addEdge(const GraphPuzzle& puzzle, Edge edge) {
    const auto count = static_cast<int>(puzzle.network().edges().size());
    if (count == mostEdges)
        return {.refusal = say("A graph may have at most %1 edges.", writeCount(mostEdges))};
    const auto drawn = changed(puzzle, [&](Drawing& drawing) { drawing.edges.push_back(edge); });
    return {.redrawn = drawn, .question = askCost(*drawn, count)};
}

/// With `edge`, that edge leads to the new node.
Reaction addNode(const GraphPuzzle& puzzle, const MapPicture& map, Point point,
                 std::optional<Edge> edge = {}) {
    const int count = puzzle.network().size();
    if (count == mostNodes)
        return {.refusal = say("A graph may have at most %1 nodes.", writeCount(mostNodes))};
    const Node node{
        .name = unusedName(puzzle.directory()), .place = map.placeAt(point), .pinned = true};
    if (const auto other = map.nodeUnder(point, map.texts().sizeFor(node.name)))
        return refuseToCover(puzzle, *other);
    const auto drawn = changed(puzzle, [&](Drawing& drawing) { drawing.nodes.push_back(node); });
    if (!edge) return {.redrawn = drawn, .question = askName(*drawn, count)};
    edge->to = count;
    return addEdge(*drawn, *edge);
}

/// A click on a node's box opens the name or the estimate that is there.
Question askAt(const GraphPuzzle& puzzle, const MapPicture& map, int node, Point point) {
    for (int column = 0; column < std::ssize(map.texts().estimateNames()); ++column)
        if (map.texts().figurePart(map.boxOf(node), column).holds(point))
            return askEstimate(puzzle, node, column);
    return askName(puzzle, node);
}

Reaction drawAt(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture) {
    const auto node = map.nodeAt(gesture.point);
    if (gesture.grip) {
        const Edge edge{gesture.grip->sprite, node.value_or(0), 1,
                        static_cast<Use>(gesture.tool) == Use::OneWay};
        return node ? addEdge(puzzle, edge) : addNode(puzzle, map, gesture.point, edge);
    }
    if (node) return {.question = askAt(puzzle, map, *node, gesture.point)};
    if (const auto edge = map.edgeAt(gesture.point)) return {.question = askCost(puzzle, *edge)};
    return addNode(puzzle, map, gesture.point);
}

Reaction moveNode(const GraphPuzzle& puzzle, const MapPicture& map, const Grip& grip) {
    const Point point = map.centreOf(grip.sprite) + grip.dragged.value_or(Point{});
    if (const auto other = map.nodeUnder(point, map.boxOf(grip.sprite).size, grip.sprite))
        return refuseToCover(puzzle, *other);
    const Point place = map.placeAt(point);
    return {.redrawn = changed(
                puzzle, [&](Drawing& drawing) { drawing.nodes[grip.sprite].place = place; })};
}

Reaction addOrRemoveGoal(const GraphPuzzle& puzzle, int node) {
    std::vector<int> goals = puzzle.goals();
    if (std::erase(goals, node) == 0) goals.push_back(node);
    if (goals.empty()) return {.refusal = say("A graph needs a goal. Add another one first.")};
    return {.redrawn = puzzle.withEnds(nodeOf(puzzle.start()), goals)};
}

Reaction deleteNode(const GraphPuzzle& puzzle, int node) {
    std::vector<int> goals = puzzle.goals();
    std::erase(goals, node);
    if (stateOf(node) == puzzle.start() || goals.empty())
        return {.refusal = say("A graph needs its start and its goal. Choose another node for "
                               "that first.")};
    const auto renumbered = [node](int other) { return other > node ? other - 1 : other; };
    std::ranges::transform(goals, goals.begin(), renumbered);
    return {.redrawn = changed(puzzle, [&](Drawing& drawing) {
                drawing.nodes.erase(drawing.nodes.begin() + node);
                std::erase_if(drawing.edges, [&](const Edge& edge) {
                    return edge.from == node || edge.to == node;
                });
                for (Edge& edge : drawing.edges)
                    edge = {renumbered(edge.from), renumbered(edge.to), edge.cost, edge.oneWay};
                drawing.start = renumbered(nodeOf(puzzle.start()));
                drawing.goal = goals.front();
                drawing.moreGoals.assign(goals.begin() + 1, goals.end());
            })};
}

Reaction clickNode(const GraphPuzzle& puzzle, Use use, int node) {
    switch (use) {
    case Use::Start: return {.redrawn = puzzle.withEnds(node, puzzle.goals())};
    case Use::Goal: return {.redrawn = puzzle.withEnds(nodeOf(puzzle.start()), {node})};
    case Use::MoreGoals: return addOrRemoveGoal(puzzle, node);
    case Use::Delete: return deleteNode(puzzle, node);
    default: return {.whatNext = say("Drag %1 to move it.", puzzle.writeMove(node))};
    }
}

} // namespace

std::vector<Tool> editingTools() {
    const std::string typing = say("Click a name, a cost or an estimate (h) to change it.");
    return {
        {.title = say("Two-way"),
         .help = say(
             "Click an empty spot to add a node. Drag from one node to another to join them. %1",
             typing),
         .icon = tool_icons::line()},
        {.title = say("One-way"),
         .help = say("Click an empty spot to add a node. Drag from one node to another to draw an "
                     "arrow. %1",
                     typing),
         .icon = tool_icons::arrow()},
        {.title = say("Move"), .help = say("Drag a node to move it."), .icon = tool_icons::move()},
        {.title = say("Start"),
         .help = say("Click the node to start from."),
         .icon = tool_icons::start()},
        {.title = say("Goal"), .help = say("Click the node to reach."), .icon = tool_icons::goal()},
        {.title = say("More goals"),
         .help = say("Click a node to make it a goal too, or a goal to make it an ordinary node. "
                     "Any one of the goals will do."),
         .icon = tool_icons::moreGoals()},
        {.title = say("Delete"),
         .help = say("Click a node or an edge to delete it."),
         .icon = tool_icons::eraser()}};
}

bool joinsNodes(int tool) {
    return static_cast<Use>(tool) == Use::TwoWay || static_cast<Use>(tool) == Use::OneWay;
}

Reaction editGraph(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture) {
    const auto use = static_cast<Use>(gesture.tool);
    if (gesture.kind != Gesture::Kind::Click && gesture.kind != Gesture::Kind::Drop)
        return {.whatNext = say("To edit with the keyboard, choose As text.")};
    if (gesture.grip && gesture.grip->sprite >= MapPicture::badgeIds) {
        const auto node = map.nodeAt(gesture.point);
        if (!node) return {.whatNext = say("Drop the start or the goal on a node.")};
        return {.redrawn = moveEnd(puzzle, gesture.grip->sprite - MapPicture::badgeIds, *node)};
    }
    if (joinsNodes(gesture.tool)) return drawAt(puzzle, map, gesture);
    if (gesture.grip) return moveNode(puzzle, map, *gesture.grip);
    if (const auto node = map.nodeAt(gesture.point)) return clickNode(puzzle, use, *node);
    if (const auto edge = map.edgeAt(gesture.point); edge && use == Use::Delete)
        return {.redrawn = changed(puzzle, [&](Drawing& drawing) {
                    drawing.edges.erase(drawing.edges.begin() + *edge);
                })};
    return {.refusal = say("There is no node there.")};
}

} // namespace statewalk::graph
