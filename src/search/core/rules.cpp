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
    return rules.testOnGeneration ? say("Check for the goal when a node is generated.")
                                  : say("Check for the goal when a node leaves the frontier.");
}

} // namespace

std::string describeTies(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::LastIn: return say("In a tie, the newest goes first.");
    case TieBreak::LowestH:
        return say(
            "In a tie, the lowest estimate h goes first. If that ties too, the oldest does.");
    case TieBreak::Alphabetical:
        return say("In a tie, the path that comes first in the alphabet goes first.");
    case TieBreak::ByName:
        return say("In a tie, the state whose name comes first in the alphabet goes first. If that "
                   "ties too, the oldest does.");
    default: return say("In a tie, the oldest goes first.");
    }
}

std::string describeChoice(const Algorithm& algorithm, const SearchRules& rules) {
    const SearchRules inForce = algorithm.inForce(rules);
    switch (algorithm.under(inForce).choice) {
    case Choice::Shallowest:
        return inForce.tieBreak == TieBreak::FirstIn
                   ? say("The node that has waited longest goes next.")
                   : say("The node with the fewest moves from the start goes next.");
    case Choice::Deepest:
        return say("The deepest node, with the most moves from the start, goes next.");
    case Choice::DeepestThenLowestH:
        return say("Of the deepest nodes, the one with the lowest estimate h goes next.");
    case Choice::LowestG: return say("The node with the lowest cost so far, g, goes next.");
    case Choice::LowestH: return say("The node with the lowest estimate, h, goes next.");
    case Choice::BestOfLevel:
        return say(
            "Finish each level before the next. On a level, the lowest estimate h goes first.");
    default:
        return algorithm.takes(Switch::Weight)
                   ? say("The node with the lowest f = g + %1 × h goes next.", inForce.weight)
                   : say("The node with the lowest f = g + h goes next.");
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
        say("Expanded counts the nodes whose moves were tried, which leaves out the goal. "
            "Generated counts all their successors, even those seen before."));
    return sentences;
}

} // namespace statewalk
