#include "gui/statespace/space_layout.h"

#include "search/solve.h"
#include "search/space/graph_layout.h"

#include "model/stage.h"
#include "search/space/dijkstra.h"
#include "session/problems.h"
#include "text/text_pattern.h"
#include <QPolygonF>
#include <algorithm>
#include <cmath>
#include <limits>

namespace statewalk::gui {
namespace {

constexpr double mostStatesToSolveForGrowth = 20'000;
constexpr double mostBoardsInATree = 20;
constexpr int mostStatesInWholeLevels = 1'000'000;
constexpr int sampleOfALevel = 5000;
constexpr int mostStatesInRows = 120;

std::vector<SpaceLayout::Link> linksOf(const StateGraph& graph) {
    std::vector<SpaceLayout::Link> links;
    std::vector<int> leadsBackTo(graph.size(), -1);
    for (int node = 0, number = 0; node < graph.size(); ++node) {
        for (const int arc : graph.arcsInto(node))
            leadsBackTo[graph.arcs()[arc].from] = node;
        for (const StateGraph::Arc& arc : graph.arcsFrom(node)) {
            const bool oneWay = leadsBackTo[arc.to] != node;
            if (oneWay || arc.from <= arc.to) links.push_back({arc.from, arc.to, number, oneWay});
            ++number;
        }
    }
    return links;
}

Growth completed(Growth growth, const std::stop_token& cancel) {
    for (Growth::Row& row : growth.rows) {
        if (row.shortest || !row.problem || row.states > mostStatesToSolveForGrowth) continue;
        const Outcome outcome = solve(*row.problem, {.budget = {.cancel = cancel}});
        if (outcome.optimal) row.shortest = outcome.path.length();
    }
    return growth;
}

/// In a tree, one move leads to each state but the root.
bool growsAsATree(const Growth& growth) {
    return !growth.rows.empty() && std::ranges::all_of(growth.rows, [](const Growth::Row& row) {
        return row.moves + 1 == row.states;
    });
}

/// A map on which every move leads to one of the eight squares around.
bool isGridOfSquares(const Puzzle& puzzle, const StateGraph& graph) {
    const auto stage = puzzle.stage();
    const auto placeOf = [&](int node) {
        return puzzle.placeOf(graph.state(node)).value_or(Point{});
    };
    return stage->showsEveryState() && !stage->showsFindings() &&
           std::ranges::all_of(graph.arcs(), [&](const StateGraph::Arc& arc) {
               const Point step = placeOf(arc.to) - placeOf(arc.from);
               return std::max(std::abs(step.x), std::abs(step.y)) == 1;
           });
}

std::vector<double> costsToGoal(const StateGraph& graph) {
    return dijkstra(graph.size(), graph.goals(), std::numeric_limits<double>::infinity(),
                    [&](int node, double cost, const auto& relax) {
                        for (const int arc : graph.arcsInto(node))
                            relax(graph.arcs()[arc].from, cost + graph.arcs()[arc].cost);
                    });
}

int countListedStates(const Puzzle& puzzle) {
    int count = 0;
    puzzle.forEachState([&](State /*state*/) {
        ++count;
        return true;
    });
    return count;
}

} // namespace

SpaceLayout::SpaceLayout(PuzzlePtr problem)
    : puzzle(std::move(problem)), statesSeen(countListedStates(*puzzle)) {}

SpaceLayout::SpaceLayout(PuzzlePtr problem, const std::stop_token& cancel)
    : puzzle(std::move(problem)), growth(completed(puzzle->growth(), cancel)),
      isTree(growsAsATree(growth)), impossible(puzzle->obstacle().has_value()) {
    if (const double states = puzzle->stateCount(); isTree && states > mostBoardsInATree)
        levels = std::make_shared<const TreeLevels>(
            *puzzle, lineTo(*puzzle, puzzle->start()).front(),
            states <= mostStatesInWholeLevels ? mostStatesInWholeLevels : sampleOfALevel, cancel);
    auto whole = StateGraph::of(*puzzle, cancel);
    if (!whole && isWrittenInProlog(*puzzle)) statesSeen = countListedStates(*puzzle);
    if (!whole) return;
    graph = std::make_unique<const StateGraph>(std::move(*whole));
    costs = costsToGoal(*graph);
    for (const double cost : costs)
        if (std::isfinite(cost)) highestCost = std::max(highestCost, cost);
    if (levels) return;
    inRows = isWrittenInProlog(*puzzle) && graph->size() <= mostStatesInRows;
    static const TextPattern drawingRule(R"(^ *draw\()");
    hasDrawings = inRows && drawingRule.isIn(puzzle->setup().source);
    for (const Point place : inRows ? layOutInRows(*graph) : layOut(*puzzle, *graph))
        places.emplace_back(place.x, place.y);
    if (!drawn()) return;
    links = linksOf(*graph);
    isGrid = isGridOfSquares(*puzzle, *graph);
    const QRectF tight = QPolygonF(QList<QPointF>(places.begin(), places.end())).boundingRect();
    const double margin = std::max(0.5, 0.03 * std::max(tight.width(), tight.height()));
    const double forFlags = isGrid ? 0.6 : 0.15;
    bounds = tight.adjusted(-margin, -margin - forFlags, margin, margin + forFlags);
    // A few states must not be blown up to fill the picture.
    if (const double missing = 5 - bounds.height(); inRows && missing > 0)
        bounds.setBottom(bounds.bottom() + missing);
}

bool SpaceLayout::isCurved(const Link& link) const {
    const QPointF way = places[link.to] - places[link.from];
    return inRows && std::abs(way.y() == 0 ? way.x() : way.y()) > 1;
}

std::optional<int> SpaceLayout::movesToGoal(State state) const {
    const auto node = find(state);
    return node ? graph->movesToGoal(*node) : std::nullopt;
}

std::optional<double> SpaceLayout::costToGoal(State state) const {
    const auto node = find(state);
    return node && std::isfinite(costs[*node]) ? std::optional(costs[*node]) : std::nullopt;
}

} // namespace statewalk::gui
