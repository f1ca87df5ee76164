#include "search/core/courses.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

SearchRules byName(Duplicates duplicates, bool backsUp = false) {
    return {.order = "alphabetical",
            .tieBreak = TieBreak::Alphabetical,
            .duplicates = duplicates,
            .backsUp = backsUp};
}

Course berkeley() {
    return {.name = "cs188",
            .title = say("Berkeley CS188"),
            .presets = {{{"dijkstra", "beam"}, byName(Duplicates::Usual)},
                        {{}, byName(Duplicates::Closed)}},
            .listsGoalAsExpanded = true,
            .table = TableForm::Paths};
}

Course russellAndNorvig() {
    return {
        .name = "aima",
        .title = say("Russell and Norvig, 4th edition"),
        .presets = {
            {{"bfs"}, {.testOnGeneration = true}},
            {{"dfs", "dls", "ids"},
             {.tieBreak = TieBreak::LastIn, .duplicates = Duplicates::OwnPath, .firstLimit = 1}},
            {{"ucs", "dijkstra", "greedy", "astar", "wastar"},
             {.cheaperPath = CheaperPath::AddedAgain}}}};
}

Course mit() {
    return {.name = "mit",
            .title = say("MIT 6.034"),
            .presets = {{{"dijkstra"}, byName(Duplicates::Usual)},
                        {{"astar", "wastar"}, byName(Duplicates::PathAndClosed)},
                        {{}, byName(Duplicates::OwnPath, true)}},
            .table = TableForm::Paths};
}

Course pooleAndMackworth() {
    return {.name = "poole",
            .title = say("Poole and Mackworth"),
            .presets = {{{"dijkstra"}, {}}, {{}, {.treeSearch = true}}},
            .listsGoalAsExpanded = true,
            .table = TableForm::Paths};
}

Course harvard() {
    const std::string order = "up-down-left-right";
    return {.name = "cs50",
            .title = say("Harvard CS50 AI"),
            .presets = {{{"dfs"},
                         {.order = order,
                          .tieBreak = TieBreak::LastIn,
                          .duplicates = Duplicates::Reached}},
                        {{}, {.order = order}}},
            .listsGoalAsExpanded = true};
}

Course aLevel() {
    return {.name = "a-level",
            .title = say("A level (Ada Computer Science)"),
            .presets = {{{"bfs"}, {.testOnGeneration = true}},
                        {{"dfs"},
                         {.tieBreak = TieBreak::LastIn,
                          .testOnGeneration = true,
                          .duplicates = Duplicates::Reached}},
                        {{"ucs", "astar", "wastar"}, {.cheaperPath = CheaperPath::Updates}}},
            .listsGoalAsExpanded = true,
            .table = TableForm::Distances};
}

} // namespace

SearchRules Course::rulesFor(const std::string& algorithm) const {
    for (const Preset& preset : presets)
        if (preset.algorithms.empty() || std::ranges::count(preset.algorithms, algorithm) > 0)
            return preset.rules;
    return {};
}

const std::vector<Course>& courses() {
    static const std::vector<Course> all{berkeley(),          russellAndNorvig(), mit(),
                                         pooleAndMackworth(), harvard(),          aLevel()};
    return all;
}

const Course& findCourse(std::string_view name) {
    for (const Course& course : courses())
        if (course.name == lowerCase(trimmed(name))) return course;
    throw InputError(say("There is no course %1. Choose from: %2.", quote(name),
                         join(courses(), ", ", &Course::name)));
}

} // namespace statewalk
