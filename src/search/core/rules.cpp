#include "search/core/rules.h"

#include "search/core/algorithm.h"
#include "search/core/courses.h"
#include "text/message.h"

namespace statewalk {
namespace {

std::string describeCourse(const Algorithm& algorithm, const SearchRules& inForce) {
    const std::string& title = findCourse(inForce.course).title;
    SearchRules unchanged = inForce;
    unchanged.chosen = {Switch::DepthLimit, Switch::Weight, Switch::BeamWidth, Switch::IgnoreGoal};
    unchanged = algorithm.inForce(unchanged);
    unchanged.chosen = inForce.chosen;
    return unchanged == inForce ? say("The rules are those of %1.", title)
                                : say("The rules are those of %1, with changes.", title);
}

std::string describeGoalTest(const SearchRules& rules) {
    if (rules.ignoresGoal)
        return say("There is no goal. The search goes on until the frontier is empty.");
    return rules.testOnGeneration ? say("The goal test happens when a node is generated.")
                                  : say("The goal test happens when a node leaves the frontier.");
}

} // namespace

std::string describeTies(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::LastIn: return say("Of equals, the last in leaves first.");
    case TieBreak::LowestH:
        return say("Of equals, the lowest h leaves first, and then the first in.");
    case TieBreak::Alphabetical:
        return say("Of equals, the one whose whole path is first in the alphabet leaves first.");
    default: return say("Of equals, the first in leaves first.");
    }
}

std::string describeChoice(const Algorithm& algorithm, const SearchRules& rules) {
    const SearchRules inForce = algorithm.inForce(rules);
    switch (algorithm.under(inForce).choice) {
    case Choice::Shallowest:
        return inForce.tieBreak == TieBreak::FirstIn
                   ? say("The node that has waited longest goes next.")
                   : say("The shallowest node goes next.");
    case Choice::Deepest: return say("The deepest node goes next.");
    case Choice::DeepestThenLowestH:
        return say("Of the deepest nodes, the one with the lowest h goes next.");
    case Choice::LowestG: return say("The lowest g goes next.");
    case Choice::LowestH: return say("The lowest h goes next.");
    case Choice::BestOfLevel: return say("The highest level goes first, and on it the lowest h.");
    default:
        return algorithm.takes(Switch::Weight)
                   ? say("The lowest f = g + %1 × h goes next.", inForce.weight)
                   : say("The lowest f = g + h goes next.");
    }
}

std::vector<std::string> describeRules(const Algorithm& algorithm, const SearchRules& rules,
                                       const Puzzle& puzzle) {
    const SearchRules inForce = algorithm.inForce(rules);
    const Algorithm& variant = algorithm.under(inForce);
    std::vector<std::string> sentences;
    if (!inForce.course.empty()) sentences.push_back(describeCourse(algorithm, inForce));
    if (inForce.backsUp)
        sentences.push_back(say("Hill climbing backs up from a dead end: it is depth-first search "
                                "that tries the successor with the lowest h first."));
    sentences.push_back(SuccessorOrder(puzzle, inForce.order).describe(puzzle));
    const DuplicateRule duplicates = DuplicateRule::of(variant.revisit, inForce);
    sentences.push_back(duplicates == DuplicateRule{variant.revisit} ? variant.duplicates
                                                                     : duplicates.describe());
    sentences.push_back(describeTies(inForce.tieBreak));
    if (!algorithm.searchesBackwards) sentences.push_back(describeGoalTest(inForce));
    if (inForce.firstLimit > 0)
        sentences.push_back(say("The first round has a depth limit of %1.", inForce.firstLimit));
    if (algorithm.takes(Switch::DepthLimit))
        sentences.push_back(say("The depth limit is %1.", inForce.depthLimit));
    if (algorithm.takes(Switch::Weight))
        sentences.push_back(say("The weight w is %1.", inForce.weight));
    if (algorithm.takes(Switch::BeamWidth))
        sentences.push_back(say("The beam's width is %1.", inForce.beamWidth));
    sentences.push_back(
        say("Expanded counts nodes whose successors were produced, so not the goal. "
            "Generated counts all those successors, duplicates too."));
    return sentences;
}

} // namespace statewalk
