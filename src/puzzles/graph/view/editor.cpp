#include "puzzles/graph/view/editor.h"

#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/view/layout.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

/// In the order of editingTools().
enum class Use { Nodes, TwoWay, OneWay, Rename, Estimate, Start, Goal, Delete };

PuzzlePtr changed(const GraphPuzzle& puzzle, const auto& change) {
    Drawing drawing = puzzle.drawing();
    for (Node& node : drawing.nodes) {
        node.place = node.place.value_or(Point{}) + puzzle.network().cornerOnSheet();
        node.pinned = true;
    }
    change(drawing);
    return std::make_shared<GraphPuzzle>(std::move(drawing));
}

/// `change` gets the drawing and the answer.
Reaction asking(const GraphPuzzle& puzzle, std::string text, std::string suggestion, auto change) {
    const auto answer = [puzzle, change](const std::string& typed) {
        return changed(puzzle, [&](Drawing& drawing) { change(drawing, decodeText(typed)); });
    };
    return {.question = Question{std::move(text), std::move(suggestion), answer}};
}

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

Reaction addNode(const GraphPuzzle& puzzle, const MapPicture& map, Point point) {
    if (puzzle.network().size() == mostNodes)
        return {.refusal = say("A graph may have at most %1 nodes.", writeCount(mostNodes))};
    const Node node{
        .name = unusedName(puzzle.directory()), .place = map.placeAt(point), .pinned = true};
    if (const auto other = map.nodeUnder(point, boxSize(node)))
        return refuseToCover(puzzle, *other);
    return {.redrawn = changed(puzzle, [&](Drawing& drawing) { drawing.nodes.push_back(node); })};
}

Reaction moveNode(const GraphPuzzle& puzzle, const MapPicture& map, const Grip& grip) {
    const Point point = map.centreOf(grip.sprite) + grip.dragged.value_or(Point{});
    const Point box = boxSize(puzzle.network().nodes()[grip.sprite]);
    if (const auto other = map.nodeUnder(point, box, grip.sprite))
        return refuseToCover(puzzle, *other);
    const Point place = map.placeAt(point);
    return {.redrawn = changed(
                puzzle, [&](Drawing& drawing) { drawing.nodes[grip.sprite].place = place; })};
}

/// The new edge takes the place in the list of any that it would duplicate.
Reaction joinNodes(const GraphPuzzle& puzzle, Edge edge) {
    const auto clashes = [edge](const Edge& old) {
        return (old.from == edge.from && old.to == edge.to) ||
               (old.from == edge.to && old.to == edge.from && !(old.oneWay && edge.oneWay));
    };
    const std::vector<Edge>& edges = puzzle.network().edges();
    const auto old = std::ranges::find_if(edges, clashes);
    const auto index = old - edges.begin();
    if (index == mostEdges)
        return {.refusal = say("A graph may have at most %1 edges.", writeCount(mostEdges))};
    return asking(puzzle,
                  say("What does it cost to go from %1 to %2?", puzzle.writeMove(edge.from),
                      puzzle.writeMove(edge.to)),
                  writeInFull(old == edges.end() ? 1 : old->cost),
                  [=](Drawing& drawing, const std::string& cost) {
                      std::erase_if(drawing.edges, clashes);
                      drawing.edges.insert(drawing.edges.begin() + index,
                                           {edge.from, edge.to, readCost(cost, 0), edge.oneWay});
                  });
}

Reaction drawEdge(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture) {
    const bool oneWay = static_cast<Use>(gesture.tool) == Use::OneWay;
    const auto node = map.nodeAt(gesture.point);
    if (gesture.grip) {
        if (node && *node != gesture.grip->sprite)
            return joinNodes(puzzle, {gesture.grip->sprite, *node, 1, oneWay});
        return {.refusal = say("An edge must end at another node.")};
    }
    if (node)
        return {.grip = Grip{*node},
                .whatNext = say("Now click the node that the edge from %1 leads to.",
                                puzzle.writeMove(*node))};
    if (const auto edge = map.edgeAt(gesture.point))
        return joinNodes(puzzle, puzzle.network().edges()[*edge]);
    return {.refusal = say("An edge must begin at a node.")};
}

Reaction rename(const GraphPuzzle& puzzle, int node) {
    return asking(puzzle, say("What is this node called?"), puzzle.writeMove(node),
                  [puzzle, node](Drawing& drawing, const std::string& text) {
                      const std::string name = readName(text, 0);
                      if (puzzle.directory().exactly(name).value_or(node) != node)
                          throw InputError(say("Another node is called %1 already.", quote(name)));
                      drawing.nodes[node].name = name;
                  });
}

Reaction estimate(const GraphPuzzle& puzzle, int node) {
    const std::optional<double> old = puzzle.network().nodes()[node].estimate;
    return asking(puzzle,
                  say("About how much does it cost from %1 to the goal? Leave it empty for no "
                      "estimate.",
                      puzzle.writeMove(node)),
                  old ? writeInFull(*old) : "", [node](Drawing& drawing, const std::string& text) {
                      drawing.nodes[node].estimate.reset();
                      if (!trimmed(text).empty())
                          drawing.nodes[node].estimate = readEstimate(text, 0);
                  });
}

Reaction deleteNode(const GraphPuzzle& puzzle, int node) {
    if (stateOf(node) == puzzle.start() || stateOf(node) == puzzle.goal())
        return {.refusal = say("A graph needs its start and its goal. Choose another node for "
                               "that first.")};
    const auto renumbered = [node](int other) { return other > node ? other - 1 : other; };
    return {.redrawn = changed(puzzle, [&](Drawing& drawing) {
                drawing.nodes.erase(drawing.nodes.begin() + node);
                std::erase_if(drawing.edges, [&](const Edge& edge) {
                    return edge.from == node || edge.to == node;
                });
                for (Edge& edge : drawing.edges)
                    edge = {renumbered(edge.from), renumbered(edge.to), edge.cost, edge.oneWay};
                drawing.start = renumbered(nodeOf(puzzle.start()));
                drawing.goal = renumbered(nodeOf(puzzle.goal()));
            })};
}

Reaction clickNode(const GraphPuzzle& puzzle, Use use, int node) {
    switch (use) {
    case Use::Rename: return rename(puzzle, node);
    case Use::Estimate: return estimate(puzzle, node);
    case Use::Start: return {.redrawn = puzzle.startingAt(stateOf(node))};
    case Use::Goal: return {.redrawn = puzzle.between(puzzle.start(), stateOf(node))};
    case Use::Delete: return deleteNode(puzzle, node);
    default: return {.whatNext = say("Drag %1 to move it.", puzzle.writeMove(node))};
    }
}

} // namespace

std::vector<Tool> editingTools() {
    return {
        {say("Nodes"), say("Click an empty spot to add a node. Drag a node to move it.")},
        {say("Two-way edge"),
         say("Drag from one node to another, or click both. Click an edge to change its cost.")},
        {say("One-way edge"), say("Drag from where the edge begins to where it leads, or click "
                                  "both. Click an edge to change its cost.")},
        {say("Rename"), say("Click a node to give it a new name.")},
        {say("Estimate"), say("Click a node to give it a heuristic value: a guess at the cost "
                              "from there to the goal.")},
        {say("Start"), say("Click the node to start from.")},
        {say("Goal"), say("Click the node to reach.")},
        {say("Delete"), say("Click a node or an edge to delete it.")}};
}

bool joinsNodes(int tool) {
    return static_cast<Use>(tool) == Use::TwoWay || static_cast<Use>(tool) == Use::OneWay;
}

Reaction editGraph(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture) {
    const auto use = static_cast<Use>(gesture.tool);
    if (gesture.kind != Gesture::Kind::Click && gesture.kind != Gesture::Kind::Drop)
        return {.whatNext = say("To edit with the keyboard, choose As text.")};
    if (joinsNodes(gesture.tool)) return drawEdge(puzzle, map, gesture);
    if (gesture.grip) return moveNode(puzzle, map, *gesture.grip);
    if (const auto node = map.nodeAt(gesture.point)) return clickNode(puzzle, use, *node);
    if (use == Use::Nodes) return addNode(puzzle, map, gesture.point);
    if (const auto edge = map.edgeAt(gesture.point); edge && use == Use::Delete)
        return {.redrawn = changed(puzzle, [&](Drawing& drawing) {
                    drawing.edges.erase(drawing.edges.begin() + *edge);
                })};
    return {.refusal = say("There is no node there.")};
}

} // namespace statewalk::graph
