#include "search/core/algorithm.h"

#include "search/core/courses.h"
#include "search/core/switches.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {

namespace {

/// Release 1.0 let only some algorithms obey `lifo` and `treeSearch`, and programs rely on that
/// when they give the same rules to several. The others obey them only if they are chosen by name.
bool needsChoosing(const Algorithm& algorithm, Switch which, const SearchRules& asked) {
    if (which == Switch::TieBreak)
        return asked.tieBreak == TieBreak::LastIn && !algorithm.ranksByCost();
    return which == Switch::TreeSearch && asked.treeSearch && !algorithm.takes(Switch::GoalTest);
}

/// Puts back to their defaults the values that mean nothing to this algorithm.
void dropMeaningless(const Algorithm& algorithm, SearchRules& rules) {
    if (rules.tieBreak == TieBreak::LowestH && !algorithm.ranksByCost())
        rules.tieBreak = TieBreak::FirstIn;
    const bool remembersOnlyItsPath = algorithm.takes(Switch::TreeSearch) &&
                                      algorithm.choice == Choice::Deepest &&
                                      !algorithm.takes(Switch::CheaperPath);
    if (rules.treeSearch || (remembersOnlyItsPath && rules.duplicates != Duplicates::OwnPath))
        rules.duplicates = Duplicates::Usual;
    if (rules.treeSearch ||
        (rules.duplicates != Duplicates::Usual && rules.duplicates != Duplicates::Reached))
        rules.cheaperPath = CheaperPath::Usual;
    if (rules.ignoresGoal) rules.testOnGeneration = false;
}

} // namespace

SearchRules Algorithm::inForce(const SearchRules& asked) const {
    const SearchRules preset =
        asked.course.empty() ? SearchRules() : findCourse(asked.course).rulesFor(name);
    SearchRules rules{.course = asked.course};
    const auto adopt = [&](const Algorithm& algorithm, Switch which) {
        const bool chosen = asked.chosen.contains(which);
        const bool own =
            chosen || (asked.course.empty() && !needsChoosing(algorithm, which, asked));
        copySwitch(which, own ? asked : preset, rules);
        if (chosen) rules.chosen.insert(which);
    };
    if (takes(Switch::BackUp)) adopt(*this, Switch::BackUp);
    const Algorithm& variant = under(rules);
    for (const Switch which : variant.switches)
        adopt(variant, which);
    dropMeaningless(variant, rules);
    return rules;
}

bool Algorithm::guarantees(const SearchProblem& problem, const Heuristic& heuristic,
                           const SearchRules& rules) const {
    const DuplicateRule rule = DuplicateRule::of(revisit, rules);
    const bool keepsFirstPath = takes(Switch::CheaperPath) && rule.revisit == Revisit::Never;
    const bool neverReopens = rule.dropsExpanded || rule.revisit == Revisit::IfCheaperAndWaiting;
    // If the goal test is made on generation, a cheaper path may still be on the frontier.
    const bool hasty = rules.testOnGeneration || keepsFirstPath;
    switch (guarantee) {
    case Guarantee::IfCostsAreEqual: return problem.costsAreEqual();
    case Guarantee::Always: return !hasty || problem.costsAreEqual();
    case Guarantee::IfAdmissible:
        return heuristic.admissible && !hasty && (heuristic.consistent || !neverReopens) &&
               (!takes(Switch::Weight) || rules.weight <= 1);
    default: return false;
    }
}

std::optional<std::string> whyUnsuitable(const Algorithm& algorithm, const SearchProblem& problem) {
    if (algorithm.searchesBackwards && problem.goalStates().empty())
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
