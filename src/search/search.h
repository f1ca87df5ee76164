#pragma once

#include "model/puzzle.h"
#include "search/node.h"
#include "search/probe.h"

namespace statewalk {

/// The choices that textbooks make differently.
struct Rules {
    int beamWidth = 3;
};

/// The moves that an algorithm found. Empty when it has shown that there is no way.
using Answer = std::optional<std::vector<Move>>;

/// All that an algorithm works with.
struct Search {
    const Puzzle& puzzle;
    std::function<double(State)> estimate;
    Rules rules;
    Probe& probe;

    [[nodiscard]] static Node root(State state) { return {.state = state}; }

    [[nodiscard]] static Node child(const Node& parent, const Step& step) {
        return {
            .state = step.state, .parent = parent.id, .move = step.move, .g = parent.g + step.cost};
    }

    /// Produces the node's successors, and counts them.
    void expand(const Node& node, std::vector<Step>& steps) const {
        puzzle.successors(node.state, steps);
        probe.countExpansion(steps.size());
    }

    void expandBackwards(const Node& node, std::vector<Step>& steps) const {
        puzzle.predecessors(node.state, steps);
        probe.countExpansion(steps.size());
    }
};

} // namespace statewalk
