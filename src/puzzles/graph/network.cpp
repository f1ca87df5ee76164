#include "puzzles/graph/network.h"

#include "puzzles/graph/view/layout.h"
#include "search/space/dijkstra.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace statewalk::graph {

int usualGoal(const Drawing& drawing) {
    const std::vector<Node>& nodes = drawing.nodes;
    const auto isZero = [](const Node& node) { return node.estimate == 0.0; };
    if (std::ranges::count_if(nodes, isZero) == 1)
        return static_cast<int>(std::ranges::find_if(nodes, isZero) - nodes.begin());
    int last = drawing.edges.empty() ? static_cast<int>(nodes.size()) - 1 : 0;
    for (const Edge& edge : drawing.edges)
        last = std::max({last, edge.from, edge.to});
    return last;
}

Network::StepTable::StepTable(int nodes, const std::vector<Edge>& edges, bool backward)
    : firsts_(nodes + 1) {
    const auto forEachArc = [&](const auto& visit) {
        for (const Edge& edge : edges) {
            visit(edge.from, edge.to, edge.cost);
            if (!edge.oneWay) visit(edge.to, edge.from, edge.cost);
        }
    };
    forEachArc([&](int from, int to, double) { ++firsts_[(backward ? to : from) + 1]; });
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    steps_.resize(firsts_.back());
    std::vector<int> free = firsts_;
    forEachArc([&](int from, int to, double cost) {
        steps_[free[backward ? to : from]++] = {to, stateOf(backward ? from : to), cost};
    });
    mergeParallels();
}

void Network::StepTable::mergeParallels() {
    std::vector<int> latestStepTo(firsts_.size(), -1);
    int kept = 0;
    for (std::size_t node = 0; node + 1 < firsts_.size(); ++node) {
        const int first = std::exchange(firsts_[node], kept);
        for (int i = first; i < firsts_[node + 1]; ++i) {
            const Step step = steps_[i];
            if (int& latest = latestStepTo[nodeOf(step.state)]; latest >= firsts_[node])
                steps_[latest].cost = std::min(steps_[latest].cost, step.cost);
            else
                steps_[latest = kept++] = step;
        }
    }
    firsts_.back() = kept;
    steps_.resize(kept);
}

Network::Network(std::vector<Node> nodes, std::vector<Edge> edges, std::string estimatesName,
                 const Ends& ends)
    : nodes_(std::move(nodes)), edges_(std::move(edges)), estimatesName_(std::move(estimatesName)),
      out_(size(), edges_, false), in_(size(), edges_, true),
      allCostOne_(std::ranges::all_of(edges_, [](const Edge& edge) { return edge.cost == 1; })) {
    for (const Node& node : nodes_)
        if (node.place) positions_.push_back(*node.place);
    if (positions_.size() < nodes_.size()) positions_.clear();
    const std::vector<Point> places = layOut(*this, ends);
    if (nodes_.front().pinned) cornerOnSheet_ = place(0) - places.front();
    for (int node = 0; const Point place : places)
        nodes_[node++].place = place;
}

std::optional<Step> Network::stepBetween(int from, int to) const {
    if (to < 0 || to >= size()) return {};
    // One end may have thousands of edges, so look from the end that has fewer.
    const bool forwards = stepsFrom(from).size() <= stepsInto(to).size();
    const auto steps = forwards ? stepsFrom(from) : stepsInto(to);
    const auto found = std::ranges::find(steps, stateOf(forwards ? to : from), &Step::state);
    if (found == steps.end()) return {};
    return Step{to, stateOf(to), found->cost};
}

std::vector<double> Network::costsTo(const std::vector<int>& goals) const {
    const auto expand = [&](int node, double cost, const auto& relax) {
        for (const Step& step : stepsInto(node))
            relax(nodeOf(step.state), cost + step.cost);
    };
    return dijkstra(size(), goals, std::numeric_limits<double>::infinity(), expand);
}

} // namespace statewalk::graph
