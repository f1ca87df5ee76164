#include "puzzles/custom/outline.h"

#include "prolog/faults.h"
#include "prolog/runaways.h"

#include <algorithm>

namespace statewalk::custom {
namespace {

void addOnce(std::vector<std::string>& items, const std::string& item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

} // namespace

Outline::Outline(const prolog::Program& program)
    : hasCosts(program.defines("step", 4)), warnings(program.loaded().faults) {
    if (!std::ranges::all_of(warnings, &SourceFault::warning))
        throw prolog::FaultyProgram(warnings);

    for (const prolog::Record& record : prolog::askAndLocate(program, "outline")) {
        if (record.is("warning")) warnings.push_back(prolog::describeFault(record));
        if (record.is("start")) starts.push_back(record);
        if (record.is("goal_state")) addOnce(goalStates, record[1]);
        if (record.is("goal_pattern")) addOnce(goalPatterns, record[1]);
        if (record.is("goal_rule")) hasGoalRule = true;
        if (record.is("rule")) stepClauses.push_back(record[1]);
        if (record.is("estimate")) addOnce(estimates, record[1]);
    }
    prolog::sortByLine(warnings);
}

} // namespace statewalk::custom
