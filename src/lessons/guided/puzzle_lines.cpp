#include "lessons/guided/puzzle_lines.h"

#include "lessons/guided/prolog_text.h"
#include "puzzles/catalog.h"

#include <algorithm>
#include <utility>

namespace statewalk {

bool changesSetup(const LessonLine& line, const Setup& setup) {
    const PuzzleKind& kind = findKind(setup.kind);
    return line.name == "@puzzle" || line.name == "@start" || line.name == "@goal" ||
           line.name == "@prolog" || (line.name == "@map" && kind.map) ||
           std::ranges::any_of(kind.options, [&](const PuzzleOption& option) {
               return '@' + option.name == line.name;
           });
}

std::vector<Setup> setupsAfter(const std::vector<LessonLine>& changes, Setup setup) {
    if (std::ranges::count(changes, "@map", &LessonLine::name) > 0) setup.source.clear();
    // A map may have several goals, each on a line. They replace those of earlier steps.
    bool replacesGoals = true;
    std::vector<Setup> stages;
    for (const LessonLine& line : changes) {
        if (line.name == "@goal" && std::exchange(replacesGoals, !findKind(setup.kind).map)) {
            setup.goal.clear();
            setup.moreGoals.clear();
        }
        if (line.name == "@start")
            setup.start = line.text;
        else if (line.name == "@goal")
            setup.addGoal(line.text);
        else if (line.name == "@map")
            setup.source += line.text + '\n';
        else if (line.name == "@prolog")
            setup = withProlog(setup, line.block);
        else if (line.name != "@puzzle")
            setup.options[line.name.substr(1)] = line.text.empty() ? "yes" : line.text;
        stages.push_back(setup);
    }
    return stages;
}

} // namespace statewalk
