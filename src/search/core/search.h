#pragma once

#include "model/search_problem.h"
#include "search/core/probe.h"
#include "search/core/rules.h"

#include <algorithm>
#include <cmath>

namespace statewalk {

/// The moves that an algorithm found. Empty when it has shown that there is no way.
using Answer = std::optional<std::vector<Move>>;

/// All that an algorithm works with. Its helpers report to the probe as they go.
struct Search {
    const SearchProblem& puzzle;
    std::function<double(State)> estimate;
    SearchRules rules;
    Probe& probe;
    SuccessorOrder order{puzzle, rules.order};
    /// Set if estimates are quicker in bulk, as in Heuristic::prepare.
    std::function<void(std::span<const State>)> prepareEstimates;

    [[nodiscard]] Node root() const {
        return {.state = puzzle.start(), .h = estimate(puzzle.start())};
    }

    /// The node that a step leads to. Its h is not set yet, because a duplicate never needs one.
    [[nodiscard]] static Node child(const Node& parent, const Step& step) {
        return {.state = step.state,
                .parent = parent.id,
                .move = step.move,
                .backward = parent.backward,
                .g = parent.g + step.cost};
    }

    /// Sums that differ only by rounding get the same rank, and so tie as they do on paper.
    [[nodiscard]] Rank rank(double priority, const Node& node) const {
        constexpr double grain = 1e9;
        const bool whole = priority == std::floor(priority);
        return {whole ? priority : std::round(priority * grain) / grain,
                rules.tieBreak == TieBreak::LowestH ? node.h : 0};
    }

    [[nodiscard]] bool isGoal(const Node& node) const {
        if (rules.ignoresGoal) return false;
        const bool found = puzzle.isGoal(node.state);
        probe.note(found ? Event::Found : Event::Test, node);
        return found;
    }

    /// Produces the node's successors, and counts them.
    void expand(const Node& node, std::vector<Step>& steps) const {
        if (node.backward)
            puzzle.predecessors(node.state, steps);
        else
            puzzle.successors(node.state, steps);
        order.apply(steps);
        if (prepareEstimates) prepareEstimatesOf(steps);
        probe.countExpansion(steps.size());
        probe.note(Event::Expand, node);
    }

    void prepareEstimatesOf(const std::vector<Step>& steps) const {
        std::vector<State> states(steps.size());
        std::ranges::transform(steps, states.begin(), &Step::state);
        prepareEstimates(states);
    }
};

} // namespace statewalk
