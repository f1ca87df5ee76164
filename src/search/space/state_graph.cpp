#include "search/space/state_graph.h"

#include "search/space/dijkstra.h"

#include <limits>
#include <numeric>

namespace statewalk {

std::optional<StateGraph> StateGraph::of(const Puzzle& puzzle, const std::stop_token& cancel,
                                         int limit) {
    StateGraph graph;
    if (puzzle.stateCount() > limit || !graph.explore(puzzle, cancel, limit)) return {};
    graph.indexIncomingArcs();
    graph.toGoal_ = graph.nextHopsTo(graph.goals_);
    for (const NextHop& hop : graph.toGoal_) {
        if (hop.moves == none) continue;
        if (hop.moves >= std::ssize(graph.layers_)) graph.layers_.resize(hop.moves + 1);
        ++graph.layers_[hop.moves];
    }
    return graph;
}

bool StateGraph::explore(const Puzzle& puzzle, const std::stop_token& cancel, int limit) {
    const auto mayContinue = [&] { return size() <= limit && !cancel.stop_requested(); };
    puzzle.forEachState([&](State state) {
        states_.number(state);
        return mayContinue();
    });
    states_.number(puzzle.start());

    std::vector<Step> steps;
    for (int node = 0; node < size() && mayContinue(); ++node) {
        if (puzzle.isGoal(state(node))) goals_.push_back(node);
        puzzle.successors(state(node), steps);
        for (const Step& step : steps)
            arcs_.push_back({node, states_.number(step.state), step.move, step.cost});
        firstFrom_.push_back(static_cast<int>(arcs_.size()));
    }
    return mayContinue();
}

/// A counting sort of the arcs, by the states that they reach.
void StateGraph::indexIncomingArcs() {
    firstInto_.assign(size() + 1, 0);
    for (const Arc& arc : arcs_)
        ++firstInto_[arc.to + 1];
    std::partial_sum(firstInto_.begin(), firstInto_.end(), firstInto_.begin());
    std::vector<int> next = firstInto_;
    into_.resize(arcs_.size());
    for (int number = 0; const Arc& arc : arcs_)
        into_[next[arc.to]++] = number++;
}

/// Searches backwards from the targets. Of equally cheap paths, it keeps the first that it finds.
std::vector<StateGraph::NextHop> StateGraph::nextHopsTo(const std::vector<int>& targets) const {
    std::vector<NextHop> hops(size());
    for (const int target : targets)
        hops[target].moves = 0;
    const auto expand = [&](int node, double cost, const auto& relax) {
        for (const int arc : arcsInto(node))
            if (const int before = arcs_[arc].from; relax(before, cost + arcs_[arc].cost))
                hops[before] = {arc, hops[node].moves + 1};
    };
    dijkstra(size(), targets, std::numeric_limits<double>::infinity(), expand);
    return hops;
}

std::optional<int> StateGraph::movesToGoal(int node) const {
    if (toGoal_[node].moves == none) return {};
    return toGoal_[node].moves;
}

std::vector<int> StateGraph::wayToGoal(int node) const {
    if (toGoal_[node].moves == none) return {};
    std::vector<int> path{node};
    while (toGoal_[path.back()].arc != none)
        path.push_back(arcs_[toGoal_[path.back()].arc].to);
    return path;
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
