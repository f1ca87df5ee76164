#include "puzzles/custom/outline.h"

#include "prolog/faults.h"
#include "prolog/runaways.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::custom {
namespace {

void addOnce(std::vector<std::string>& items, const std::string& item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

std::vector<SourceFault> wrongArities(const prolog::Program& program) {
    std::vector<SourceFault> faults;
    if (program.defines("step", 3) && program.defines("step", 4))
        faults.push_back({say("Some step rules have a cost as their fourth argument, and some do "
                              "not. Give a cost to all of them, or to none.")});
    if (!program.defines("estimate", 3) &&
        (program.defines("estimate", 2) || program.defines("estimate", 4)))
        faults.push_back({say(
            "In your own puzzle, a heuristic has three arguments: estimate(Name, State, H).")});
    return faults;
}

} // namespace

Outline::Outline(const prolog::Program& program) : hasCosts(program.defines("step", 4)) {
    std::vector<SourceFault> faults = program.loaded().faults;
    const auto hasError = [&] { return !std::ranges::all_of(faults, &SourceFault::warning); };
    if (!hasError()) std::ranges::copy(wrongArities(program), std::back_inserter(faults));
    if (hasError()) throw prolog::FaultyProgram(faults);

    for (const prolog::Record& record : prolog::askAndLocate(program, "outline")) {
        if (record.is("start")) starts.push_back(record);
        if (record.is("goal_state")) addOnce(goalStates, record[1]);
        if (record.is("goal_pattern")) addOnce(goalPatterns, record[1]);
        if (record.is("goal_rule")) hasGoalRule = true;
        if (record.is("rule")) stepClauses.push_back(record[1]);
        if (record.is("estimate")) addOnce(estimates, record[1]);
    }
}

} // namespace statewalk::custom
