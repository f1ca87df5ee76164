#include "model/search_problem.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {

std::vector<State> SearchProblem::goalStates() const {
    if (!hasOneGoal()) return {};
    return {goal()};
}

void SearchProblem::predecessors(State /*state*/, std::vector<Step>& /*steps*/) const {
    throw InputError(say("This problem cannot be searched backwards."));
}

std::vector<Step> SearchProblem::stepsFrom(State state) const {
    std::vector<Step> steps;
    successors(state, steps);
    return steps;
}

std::optional<Step> SearchProblem::tryMove(State state, Move move) const {
    for (const Step& step : stepsFrom(state))
        if (step.move == move) return step;
    return {};
}

Path SearchProblem::follow(const std::vector<Move>& moves) const {
    Path path{start()};
    for (const Move move : moves) {
        const auto step = tryMove(path.end(), move);
        if (!step) break;
        path.steps.push_back(*step);
    }
    return path;
}

Heuristic SearchProblem::heuristic(std::string_view name) const {
    const std::vector<Heuristic> all = heuristics();
    for (const Heuristic& candidate : all)
        if (name.empty() || candidate.name == lowerCase(name)) return candidate;
    for (const Heuristic& candidate : all)
        if (std::ranges::count(candidate.otherNames, lowerCase(name)) > 0) return candidate;
    throw InputError(say("There is no heuristic %1 for this puzzle. Choose from: %2.", quote(name),
                         join(all, ", ", &Heuristic::name)));
}

} // namespace statewalk
