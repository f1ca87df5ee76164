#include "gui/statespace/space_layout.h"

#include "search/solve.h"
#include "search/space/graph_layout.h"

#include <QPolygonF>

namespace statewalk::gui {
namespace {

constexpr double mostStatesToSolveForGrowth = 20'000;

std::vector<SpaceLayout::Link> linksOf(const StateGraph& graph) {
    std::vector<SpaceLayout::Link> links;
    std::vector<int> leadsBackTo(graph.size(), -1);
    for (int node = 0, number = 0; node < graph.size(); ++node) {
        for (const int arc : graph.arcsInto(node))
            leadsBackTo[graph.arcs()[arc].from] = node;
        for (const StateGraph::Arc& arc : graph.arcsFrom(node)) {
            const bool oneWay = leadsBackTo[arc.to] != node;
            if (oneWay || arc.from < arc.to) links.push_back({arc.from, arc.to, number, oneWay});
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

} // namespace

SpaceLayout::SpaceLayout(PuzzlePtr problem, const std::stop_token& cancel)
    : puzzle(std::move(problem)), growth(completed(puzzle->growth(), cancel)) {
    auto whole = StateGraph::of(*puzzle, cancel);
    if (!whole) return;
    graph = std::make_unique<const StateGraph>(std::move(*whole));
    for (const Point place : layOut(*puzzle, *graph))
        places.emplace_back(place.x, place.y);
    if (!drawn()) return;
    links = linksOf(*graph);
    const QRectF tight = QPolygonF(QList<QPointF>(places.begin(), places.end())).boundingRect();
    const double margin = std::max(0.45, 0.03 * std::max(tight.width(), tight.height()));
    bounds = tight.adjusted(-margin, -margin, margin, margin);
}

std::optional<int> SpaceLayout::movesToGoal(State state) const {
    const auto node = find(state);
    return node ? graph->movesToGoal(*node) : std::nullopt;
}

} // namespace statewalk::gui
