#include "search/space/state_graph.h"

#include <limits>
#include <numeric>
#include <queue>

namespace statewalk {

std::optional<StateGraph> StateGraph::of(const Puzzle& puzzle, const std::stop_token& cancel,
                                         int limit) {
    StateGraph graph;
    if (puzzle.stateCount() > limit || !graph.explore(puzzle, cancel, limit)) return {};
    graph.indexArrivals();
    graph.toGoal_ = graph.nextHopsTo(graph.goals_);
    for (const NextHop& hop : graph.toGoal_) {
        if (hop.moves == none) continue;
        if (hop.moves >= std::ssize(graph.layers_)) graph.layers_.resize(hop.moves + 1);
        ++graph.layers_[hop.moves];
    }
    return graph;
}

bool StateGraph::explore(const Puzzle& puzzle, const std::stop_token& cancel, int limit) {
    const auto mayGoOn = [&] { return size() <= limit && !cancel.stop_requested(); };
    puzzle.forEachState([&](State state) {
        states_.number(state);
        return mayGoOn();
    });
    states_.number(puzzle.start());

    std::vector<Step> steps;
    for (int node = 0; node < size() && mayGoOn(); ++node) {
        if (puzzle.isGoal(state(node))) goals_.push_back(node);
        puzzle.successors(state(node), steps);
        for (const Step& step : steps)
            arcs_.push_back({node, states_.number(step.state), step.move, step.cost});
        firstFrom_.push_back(static_cast<int>(arcs_.size()));
    }
    return mayGoOn();
}

/// A counting sort of the arcs, by the states that they reach.
void StateGraph::indexArrivals() {
    firstInto_.assign(size() + 1, 0);
    for (const Arc& arc : arcs_)
        ++firstInto_[arc.to + 1];
    std::partial_sum(firstInto_.begin(), firstInto_.end(), firstInto_.begin());
    std::vector<int> next = firstInto_;
    into_.resize(arcs_.size());
    for (int number = 0; const Arc& arc : arcs_)
        into_[next[arc.to]++] = number++;
}

/// Dijkstra's search, backwards from the targets.
std::vector<StateGraph::NextHop> StateGraph::nextHopsTo(const std::vector<int>& targets) const {
    std::vector<NextHop> hops(size());
    std::vector<double> costs(size(), std::numeric_limits<double>::infinity());
    using Waiting = std::pair<double, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    const auto reach = [&](int node, double cost, NextHop hop) {
        if (cost >= costs[node]) return;
        costs[node] = cost;
        hops[node] = hop;
        frontier.emplace(cost, node);
    };
    for (const int target : targets)
        reach(target, 0, {.moves = 0});
    while (!frontier.empty()) {
        const auto [cost, node] = frontier.top();
        frontier.pop();
        if (cost > costs[node]) continue;
        for (const int arc : arcsInto(node))
            reach(arcs_[arc].from, cost + arcs_[arc].cost, {arc, hops[node].moves + 1});
    }
    return hops;
}

std::optional<int> StateGraph::movesToGoal(int node) const {
    if (toGoal_[node].moves == none) return {};
    return toGoal_[node].moves;
}

std::vector<int> StateGraph::wayToGoal(int node) const {
    if (toGoal_[node].moves == none) return {};
    std::vector<int> way{node};
    while (toGoal_[way.back()].arc != none)
        way.push_back(arcs_[toGoal_[way.back()].arc].to);
    return way;
}

std::optional<std::vector<Move>> StateGraph::movesBetween(int from, int to) const {
    const std::vector<NextHop> hops = nextHopsTo({to});
    if (hops[from].moves == none) return {};
    std::vector<Move> moves;
    for (int node = from; node != to; node = arcs_[hops[node].arc].to)
        moves.push_back(arcs_[hops[node].arc].move);
    return moves;
}

} // namespace statewalk
