#pragma once

#include "model/heuristic.h"
#include "model/path.h"

#include <optional>
#include <span>
#include <string_view>

namespace statewalk {

/// A search problem as the textbook defines it. This is all that the algorithms know of a puzzle.
/// A problem never changes, so threads can share it without locks.
class SearchProblem {
public:
    virtual ~SearchProblem() = default;

    [[nodiscard]] virtual State start() const = 0;
    /// The goal test. A problem with a single goal state can define goal() instead.
    [[nodiscard]] virtual bool isGoal(State state) const { return state == goal(); }
    /// Replaces the contents of `steps` with the legal moves from a state, always in the same
    /// order.
    virtual void successors(State state, std::vector<Step>& steps) const = 0;
    /// Whether every move costs 1. Override it if any does not, or breadth-first search will claim
    /// that its answer is the cheapest.
    [[nodiscard]] virtual bool costsAreEqual() const { return true; }
    /// The heuristics that a search can choose from. The first is the default.
    [[nodiscard]] virtual std::vector<Heuristic> heuristics() const { return {zeroHeuristic()}; }

    // Only searching backwards needs these

    /// The single goal state, for a problem that has one.
    [[nodiscard]] virtual State goal() const { return noSingleGoal; }
    /// If this is false, only isGoal() tells a goal, and the value of goal() has no meaning.
    [[nodiscard]] virtual bool hasOneGoal() const { return goal() != noSingleGoal; }
    /// Every goal state. Empty if they cannot be listed, so that only isGoal() tells a goal.
    [[nodiscard]] virtual std::vector<State> goalStates() const;
    /// Replaces the contents of `steps` with the states that lead to this one, each with the move
    /// that does so. Throws InputError if the problem cannot tell.
    virtual void predecessors(State state, std::vector<Step>& steps) const;

    // Only a problem whose successors another process works out needs these

    /// Whether successors() can answer for this state without waiting.
    [[nodiscard]] virtual bool isReady(State /*state*/) const { return true; }
    /// Makes the first state ready, and perhaps others, which is quicker than one at a time.
    virtual void prepare(std::span<const State> /*states*/) const {}

    // Helpers that are built on the functions above

    [[nodiscard]] std::vector<Step> stepsFrom(State state) const;
    /// The step that a move makes, or nothing if the move is illegal. It is worth overriding where
    /// a state can have very many moves.
    [[nodiscard]] virtual std::optional<Step> tryMove(State state, Move move) const;
    /// Follows the moves from the start, as far as they are legal.
    [[nodiscard]] Path follow(const std::vector<Move>& moves) const;
    /// The heuristic of that name, or the default for an empty name. Throws InputError.
    [[nodiscard]] Heuristic heuristic(std::string_view name = {}) const;

private:
    static constexpr State noSingleGoal{~std::uint64_t{0}, ~std::uint64_t{0}};
};

} // namespace statewalk
