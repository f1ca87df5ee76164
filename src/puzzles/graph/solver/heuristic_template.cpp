#include "puzzles/graph/solver/heuristic_template.h"

#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/own_heuristics.h"
#include "text/numbers.h"
#include <algorithm>

namespace statewalk::graph {

std::string heuristicTemplate(const Puzzle& puzzle) {
    const auto& plain = dynamic_cast<const GraphPuzzle&>(withoutOwnHeuristics(puzzle));
    std::string text = R"(% A heuristic estimates the cost from a place
% to the goal. This one is called mine. Each line
% has the form estimate(Name, Place, Goal, H).
% The first line that fits is used, and _ fits
% anything. A name with capitals needs quotes.

% At the goal, nothing is left to pay.
estimate(mine, Goal, Goal, 0).

% So far, each of these is only the cost of the
% cheapest move from there. Can you raise them,
% but never above the true cost to the goal?
)";
    constexpr int mostPlaces = 30;
    for (int node = 0; node < std::min(plain.network().size(), mostPlaces); ++node) {
        const std::vector<Step> steps = plain.stepsFrom(stateOf(node));
        if (steps.empty() || plain.isGoal(stateOf(node))) continue;
        text.append("estimate(mine, ").append(plain.writeTerm(stateOf(node))).append(", _, ");
        text.append(writeInFull(std::ranges::min(steps, {}, &Step::cost).cost)).append(").\n");
    }
    return text + R"(
% Any other place.
estimate(mine, _, _, 0).
)";
}

} // namespace statewalk::graph
