#include "lessons/worksheet/successor_list.h"

#include "puzzles/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include <set>
#include <span>

namespace statewalk {
namespace {

bool needsList(const Puzzle& puzzle) {
    return findKind(puzzle.kindName()).listsSuccessors;
}

bool fitsOneList(const Puzzle& puzzle) {
    constexpr int mostStates = 40;
    return puzzle.stateCount() <= mostStates;
}

void addLinesFor(std::vector<std::string>& lines, const Puzzle& puzzle, State state,
                 const std::string& label) {
    constexpr std::size_t mostInALine = 20; // a line of text cannot run over the end of a page
    const auto describe = [&](const Step& step) {
        const std::string next = puzzle.writeState(step.state);
        return puzzle.statesHaveNames()
                   ? say("%1 (cost %2)", next, step.cost)
                   : say("%1 (by %2, cost %3)", next, puzzle.writeMove(step.move), step.cost);
    };
    const std::vector<Step> steps = puzzle.stepsFrom(state);
    if (steps.empty()) lines.push_back(say("%1: no successors", label));
    for (std::span rest(steps); !rest.empty();) {
        const auto some = rest.first(std::min(rest.size(), mostInALine));
        lines.push_back(rest.size() == steps.size()
                            ? say("%1: %2", label, join(some, ", ", describe))
                            : say("and then: %1", join(some, ", ", describe)));
        rest = rest.subspan(some.size());
    }
}

std::vector<std::string> listOf(const std::set<State>& states, const Puzzle& puzzle,
                                const std::string& heuristic) {
    const auto estimate = puzzle.heuristic(heuristic).estimate;
    std::vector lines{
        say("This is how the edges are listed. Each state is followed by its successors.")};
    for (const State state : states) {
        const std::string name = puzzle.writeState(state);
        addLinesFor(lines, puzzle, state,
                    !heuristic.empty() ? say("%1 (h = %2)", name, estimate(state)) : name);
    }
    return lines;
}

} // namespace

std::vector<std::string> listAllSuccessors(const Puzzle& puzzle, const std::string& heuristic) {
    if (!needsList(puzzle) || !fitsOneList(puzzle)) return {};
    std::set<State> states;
    puzzle.forEachState([&](State state) { return states.insert(state).second; });
    return listOf(states, puzzle, heuristic);
}

std::vector<std::string> listSuccessorsAround(const std::vector<State>& expanded,
                                              const Puzzle& puzzle, const std::string& heuristic) {
    if (!needsList(puzzle) || fitsOneList(puzzle)) return {};
    std::set<State> states(expanded.begin(), expanded.end());
    for (const State state : expanded)
        for (const Step& step : puzzle.stepsFrom(state))
            states.insert(step.state);
    return listOf(states, puzzle, heuristic);
}

} // namespace statewalk
