#include "puzzles/custom/solver/estimates.h"

#include "puzzles/written_heuristic.h"
#include "search/core/written_by_user.h"

#include <algorithm>

namespace statewalk::custom {

std::vector<Heuristic> estimatesOf(const std::shared_ptr<Rules>& rules) {
    std::vector<Heuristic> heuristics = writtenHeuristics(rules->outline().estimates);
    for (std::size_t which = 0; which < heuristics.size(); ++which) {
        heuristics[which].estimate = std::bind_front(&Rules::estimate, rules, which);
        heuristics[which].prepare = std::bind_front(&Rules::prepareEstimates, rules, which);
    }
    heuristics.push_back(zeroHeuristic());
    return heuristics;
}

void certifyAll(std::vector<Heuristic>& heuristics, const Puzzle& puzzle) {
    if (std::ranges::none_of(heuristics, isWrittenByUser)) return;
    const GoalDistances distances(puzzle, {});
    for (Heuristic& heuristic : heuristics)
        if (isWrittenByUser(heuristic)) certify(heuristic, puzzle, distances);
}

std::string heuristicTemplate(const Puzzle& puzzle) {
    if (std::ranges::count(puzzle.heuristics(), "mine", &Heuristic::name) > 0) return {};
    const std::string chosenGoal = puzzle.setup().goal;
    return R"(% A heuristic estimates how far a state is from
% the goal. This one is called mine. It is given
% a State, and answers with the number H.
% The start looks like this:
%     )" + puzzle.writeState(puzzle.start()) +
           R"(
% So far H is 0 for a goal, and otherwise 1. The
% first line that fits is used. Can you raise H,
% but never above the true cost?
estimate(mine, State, H) :- )" +
           (chosenGoal.empty() ? "goal(State)" : "State = (" + chosenGoal + ')') + R"(, H = 0.
estimate(mine, _State, H) :- H = 1.
)";
}

} // namespace statewalk::custom
