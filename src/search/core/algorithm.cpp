#include "search/core/algorithm.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {

SearchRules Algorithm::inForce(const SearchRules& asked) const {
    SearchRules rules;
    if (takes(Switch::Order)) rules.order = asked.order;
    if (takes(Switch::TieBreak)) rules.tieBreak = asked.tieBreak;
    if (takes(Switch::GoalTest)) rules.testOnGeneration = asked.testOnGeneration;
    if (takes(Switch::TreeSearch)) rules.treeSearch = asked.treeSearch;
    if (takes(Switch::DepthLimit)) rules.depthLimit = asked.depthLimit;
    if (takes(Switch::Weight)) rules.weight = asked.weight;
    if (takes(Switch::BeamWidth)) rules.beamWidth = asked.beamWidth;
    return rules;
}

bool Algorithm::guarantees(const SearchProblem& problem, const Heuristic& heuristic,
                           const SearchRules& rules) const {
    // If the goal test is made on generation, a cheaper path may still be on the frontier.
    switch (guarantee) {
    case Guarantee::IfCostsAreEqual: return problem.costsAreEqual();
    case Guarantee::Always: return !rules.testOnGeneration || problem.costsAreEqual();
    case Guarantee::IfAdmissible:
        return heuristic.admissible && !rules.testOnGeneration &&
               (!takes(Switch::Weight) || rules.weight <= 1);
    default: return false;
    }
}

std::optional<std::string> whyUnsuitable(const Algorithm& algorithm, const SearchProblem& problem) {
    if (algorithm.searchesBackwards && !problem.hasOneGoal())
        return say("%1 needs one goal to search back from, and this puzzle has many.",
                   algorithm.name);
    if (!algorithm.ownHeuristic.empty() &&
        std::ranges::count(problem.heuristics(), algorithm.ownHeuristic, &Heuristic::name) == 0)
        return algorithm.whereItWorks;
    return {};
}

Heuristic heuristicFor(const Algorithm& algorithm, const SearchProblem& problem,
                       const std::string& asked) {
    if (const auto reason = whyUnsuitable(algorithm, problem)) throw InputError(*reason);
    Heuristic heuristic = problem.heuristic(asked); // a wrong name is an error even where unused
    if (!algorithm.usesHeuristic) return zeroHeuristic();
    return algorithm.ownHeuristic.empty() ? heuristic : problem.heuristic(algorithm.ownHeuristic);
}

} // namespace statewalk
