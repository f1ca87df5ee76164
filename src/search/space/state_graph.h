#pragma once

#include "model/puzzle.h"
#include "search/core/state_index.h"

#include <span>
#include <stop_token>

namespace statewalk {

/// A puzzle's whole state space as an explicit graph. It has a node for every state that the puzzle
/// lists or that the start leads to, and an arc for every move. Nodes are numbered from 0, in the
/// order in which the puzzle lists its states.
class StateGraph {
public:
    static constexpr int mostStates = 600'000;

    /// A move from one node to another.
    struct Arc {
        int from = 0;
        int to = 0;
        Move move = 0;
        double cost = 1;
    };

    /// Builds a puzzle's graph. Returns nothing if it has more than `limit` states, or if
    /// cancelled.
    static std::optional<StateGraph> of(const Puzzle& puzzle, const std::stop_token& cancel = {},
                                        int limit = mostStates);

    [[nodiscard]] int size() const { return states_.size(); }
    [[nodiscard]] State state(int node) const { return states_[node]; }
    /// The node of a state, or nothing if the state is not in the graph.
    [[nodiscard]] std::optional<int> find(State state) const { return states_.find(state); }
    [[nodiscard]] const std::vector<int>& goals() const { return goals_; }

    /// All the arcs, sorted by the node that they leave.
    [[nodiscard]] const std::vector<Arc>& arcs() const { return arcs_; }
    /// The index in arcs() of the first arc that leaves a node.
    [[nodiscard]] int firstArcFrom(int node) const { return firstFrom_[node]; }
    [[nodiscard]] std::span<const Arc> arcsFrom(int node) const {
        return {arcs_.begin() + firstFrom_[node], arcs_.begin() + firstFrom_[node + 1]};
    }
    /// The indices in arcs() of the arcs that enter a node.
    [[nodiscard]] std::span<const int> arcsInto(int node) const {
        return {into_.begin() + firstInto_[node], into_.begin() + firstInto_[node + 1]};
    }

    /// How many moves a cheapest path from a node to a goal has, or nothing if there is no path.
    [[nodiscard]] std::optional<int> movesToGoal(int node) const;
    /// How many states are 0, 1, 2... moves from a goal.
    [[nodiscard]] const std::vector<int>& layers() const { return layers_; }
    /// The nodes of a cheapest path to a goal, both ends included. Empty if there is no path.
    [[nodiscard]] std::vector<int> wayToGoal(int node) const;
    /// The moves of a cheapest path between two nodes, or nothing if there is no path.
    [[nodiscard]] std::optional<std::vector<Move>> movesBetween(int from, int to) const;

private:
    static constexpr int none = -1;

    /// The first arc of a cheapest path from a node to a target, and that path's length in moves.
    struct NextHop {
        int arc = none;
        int moves = none;
    };

    bool explore(const Puzzle& puzzle, const std::stop_token& cancel, int limit);
    void indexIncomingArcs();
    [[nodiscard]] std::vector<NextHop> nextHopsTo(const std::vector<int>& targets) const;

    StateIndex states_;
    std::vector<int> goals_;
    std::vector<Arc> arcs_;
    std::vector<int> firstFrom_{0};
    std::vector<int> into_;
    std::vector<int> firstInto_;
    std::vector<NextHop> toGoal_;
    std::vector<int> layers_;
};

} // namespace statewalk
