#include "lessons/marking/wrong_step.h"

#include "text/message.h"

#include <algorithm>

namespace statewalk {
namespace {

using Candidate = Decision::Candidate;

std::string compareByNumber(const Candidate& next, const Candidate& written, const Trace& trace) {
    const Choice choice = trace.algorithm().choice;
    const char* letter = choice == Choice::LowestG ? "g" : choice == Choice::LowestF ? "f" : "h";
    const auto numberOf = [&](const Candidate& node) {
        if (choice == Choice::LowestF) return node.g + trace.weight() * node.h;
        return choice == Choice::LowestG ? node.g : node.h;
    };
    const std::string one = trace.puzzle()->writeState(next.state);
    if (cheaper(numberOf(next), numberOf(written)))
        return say("%1 has the lower %2, %3 against %4.", one, letter, trace.write(numberOf(next)),
                   trace.write(numberOf(written)));
    return say("%1 and %2 both have %3 = %4.", one, trace.puzzle()->writeState(written.state),
               letter, trace.write(numberOf(next))) +
           ' ' + describeTies(trace.rules().tieBreak);
}

std::string compareWaiting(const Candidate& next, const Candidate& written, const Trace& trace) {
    const Choice choice = trace.algorithm().choice;
    const bool byDepthAlone = choice == Choice::Shallowest || choice == Choice::Deepest;
    const bool byDepth =
        byDepthAlone || choice == Choice::BestOfLevel || choice == Choice::DeepestThenLowestH;
    const std::string one = trace.puzzle()->writeState(next.state);
    if (byDepth && next.depth != written.depth)
        return say(next.depth < written.depth ? sayLater("%1 is shallower, at depth %2 against %3.")
                                              : sayLater("%1 is deeper, at depth %2 against %3."),
                   one, next.depth, written.depth);
    if (!byDepthAlone) return compareByNumber(next, written, trace);
    return say("%1 and %2 are both at depth %3.", one, trace.puzzle()->writeState(written.state),
               next.depth) +
           ' ' + describeTies(trace.rules().tieBreak);
}

} // namespace

std::string whyNotNext(State written, const Decision& decision, const Trace& trace) {
    const Puzzle& puzzle = *trace.puzzle();
    const std::string name = puzzle.writeState(written);
    const auto stepOf = [&](State state) -> std::size_t {
        const auto round = decision.taken.subspan(decision.roundBegan);
        const auto found = std::ranges::find(round, state);
        return found == round.end() ? 0 : decision.roundBegan + (found - round.begin()) + 1;
    };
    const auto waiting = std::ranges::find(decision.frontier, written, &Candidate::state);
    const bool isFinal = DuplicateRule::of(trace.algorithm().revisit, trace.rules()).dropsExpanded;

    std::string why;
    if (stepOf(written) > 0 && (waiting == decision.frontier.end() || isFinal))
        why = say("%1 was already expanded, at step %2.", name, stepOf(written));
    else if (waiting != decision.frontier.end())
        why = compareWaiting(decision.frontier.front(), *waiting, trace);
    else if (std::ranges::count(decision.givenUp, written) > 0)
        why = say("%1 is not on the frontier, because the search cut it off or dropped it.", name);
    else
        why = say("%1 is not on the frontier yet.", name);

    if (waiting != decision.frontier.end() && puzzle.isGoal(written) && !trace.rules().ignoresGoal)
        why += ' ' + say("A goal on the frontier must wait for its turn.");
    if (const State next = decision.frontier.front().state; stepOf(next) > 0)
        why += ' ' + say("Under these rules, %1 is taken again.", puzzle.writeState(next));
    return why;
}

} // namespace statewalk
