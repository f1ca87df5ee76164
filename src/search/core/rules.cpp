#include "search/core/rules.h"

#include "search/core/algorithm.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

std::string describeTies(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::LastIn: return say("Of equals, the last in leaves first.");
    case TieBreak::LowestH:
        return say("Of equals, the lowest h leaves first, and then the first in.");
    default: return say("Of equals, the first in leaves first.");
    }
}

} // namespace

OrderKind kindOfOrder(const std::string& order) {
    const std::string name = lowerCase(trimmed(order));
    if (name.empty() || name == "usual") return OrderKind::Usual;
    return name == "reversed" || name == "reverse" ? OrderKind::Reversed : OrderKind::Listed;
}

SuccessorOrder::SuccessorOrder(const SearchProblem& problem, const std::string& order)
    : reversed_(kindOfOrder(order) == OrderKind::Reversed) {
    if (kindOfOrder(order) != OrderKind::Listed) return;
    const auto* notation = dynamic_cast<const Notation*>(&problem);
    if (!notation) throw InputError(say("This problem's moves have no names to put in order."));
    first_ = blaming(say("The order of successors must be usual, reversed, or a list of moves."),
                     [&] { return notation->readMoves(order); });
    for (std::size_t place = 0; const Move move : first_)
        places_.try_emplace(move, place++);
}

void SuccessorOrder::rearrange(std::vector<Step>& steps) const {
    const auto placeOf = [this](const Step& step) {
        const auto listed = places_.find(step.move);
        return listed == places_.end() ? first_.size() : listed->second;
    };
    if (reversed_)
        std::ranges::reverse(steps);
    else
        std::ranges::stable_sort(steps, {}, placeOf);
}

std::string SuccessorOrder::describe(const Puzzle& puzzle) const {
    if (reversed_)
        return say("Successors come in the reverse of this order: %1.", puzzle.successorOrder());
    if (first_.empty()) return say("Successors come in this order: %1.", puzzle.successorOrder());
    return say("Successors come in this order: %1, and then any others.",
               join(first_, ", ", [&](Move move) { return puzzle.writeMove(move); }));
}

std::string describeChoice(const Algorithm& algorithm, const SearchRules& rules) {
    switch (algorithm.choice) {
    case Choice::Shallowest: return say("The node that has waited longest goes next.");
    case Choice::Deepest: return say("The deepest node goes next.");
    case Choice::LowestG: return say("The lowest g goes next.");
    case Choice::LowestH: return say("The lowest h goes next.");
    case Choice::BestOfLevel: return say("The highest level goes first, and on it the lowest h.");
    default:
        return algorithm.takes(Switch::Weight)
                   ? say("The lowest f = g + %1 × h goes next.", rules.weight)
                   : say("The lowest f = g + h goes next.");
    }
}

std::vector<std::string> describeRules(const Algorithm& algorithm, const SearchRules& rules,
                                       const Puzzle& puzzle) {
    const SearchRules inForce = algorithm.inForce(rules);
    std::vector<std::string> sentences{SuccessorOrder(puzzle, inForce.order).describe(puzzle)};
    sentences.push_back(inForce.treeSearch
                            ? say("Tree search: every successor is added, seen or not.")
                            : algorithm.duplicates);
    sentences.push_back(describeTies(inForce.tieBreak));
    if (!algorithm.searchesBackwards)
        sentences.push_back(inForce.testOnGeneration
                                ? say("The goal test happens when a node is generated.")
                                : say("The goal test happens when a node leaves the frontier."));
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
