#pragma once

#include "model/puzzle.h"
#include "search/core/state_index.h"

#include <span>
#include <stop_token>

namespace statewalk {

/// A puzzle's whole space, written out: every state that it lists or that its start leads to,
/// and every move. States are numbered from 0, in the puzzle's listing order.
class StateGraph {
public:
    static constexpr int mostStates = 600'000;

    struct Arc {
        int from = 0;
        int to = 0;
        Move move = 0;
        double cost = 1;
    };

    /// Empty where there are more than `limit` states, or once it is cancelled.
    static std::optional<StateGraph> of(const Puzzle& puzzle, const std::stop_token& cancel = {},
                                        int limit = mostStates);

    [[nodiscard]] int size() const { return states_.size(); }
    [[nodiscard]] State state(int node) const { return states_[node]; }
    [[nodiscard]] std::optional<int> find(State state) const { return states_.find(state); }
    [[nodiscard]] const std::vector<int>& goals() const { return goals_; }

    /// In the order of the states that they leave.
    [[nodiscard]] const std::vector<Arc>& arcs() const { return arcs_; }
    [[nodiscard]] int firstArcFrom(int node) const { return firstFrom_[node]; }
    [[nodiscard]] std::span<const Arc> arcsFrom(int node) const {
        return {arcs_.begin() + firstFrom_[node], arcs_.begin() + firstFrom_[node + 1]};
    }
    /// Their places in arcs().
    [[nodiscard]] std::span<const int> arcsInto(int node) const {
        return {into_.begin() + firstInto_[node], into_.begin() + firstInto_[node + 1]};
    }

    /// The moves of a cheapest way to a goal. Empty where there is no way.
    [[nodiscard]] std::optional<int> movesToGoal(int node) const;
    /// How many states are 0, 1, 2... moves from a goal.
    [[nodiscard]] const std::vector<int>& layers() const { return layers_; }
    /// The states of a cheapest way, both ends included. Empty where there is none.
    [[nodiscard]] std::vector<int> wayToGoal(int node) const;
    [[nodiscard]] std::optional<std::vector<Move>> movesBetween(int from, int to) const;

private:
    static constexpr int none = -1;

    /// The start of a cheapest way from one state to some target.
    struct NextHop {
        int arc = none;
        int moves = none;
    };

    bool explore(const Puzzle& puzzle, const std::stop_token& cancel, int limit);
    void indexArrivals();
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
