#include "lessons/worksheet/own_problem.h"

#include "lessons/worksheet/exercise.h"
#include "lessons/worksheet/printed_rules.h"
#include "lessons/worksheet/successor_list.h"
#include "lessons/worksheet/table_exercise.h"
#include "lessons/worksheet/variants.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

using Sentences = std::vector<std::string>;

bool asksFor(const WorksheetOrder& order, Task task) {
    return std::ranges::count(order.tasks, task) > 0;
}

/// The rules that hold for all the searches are printed once, at the top.
Sentences sharedRules(const WorksheetOrder& order) {
    if (!asksFor(order, Task::Expansions)) return {};
    Sentences shared = rulesForPupils(order.searches().front(), *order.puzzle);
    for (const SearchConfig& search : order.searches())
        std::erase_if(shared, [own = rulesForPupils(search, *order.puzzle)](const auto& rule) {
            return std::ranges::count(own, rule) == 0;
        });
    return shared;
}

std::string heuristicAskedAbout(const WorksheetOrder& order) {
    if (asksFor(order, Task::Estimate)) return order.puzzle->heuristic(order.heuristic).name;
    if (asksFor(order, Task::Expansions))
        for (const SearchConfig& search : order.searches())
            if (!search.heuristic.empty()) return search.heuristic;
    return {};
}

Sentences instructionsOnOwnProblem(const WorksheetOrder& order) {
    const Puzzle& puzzle = *order.puzzle;
    const bool listsEdges = findKind(puzzle.kindName()).listsSuccessors;
    Sentences lines;
    if (asksFor(order, Task::Shortest) || !listsEdges || !puzzle.ruleAsCode().empty())
        lines.push_back(ruleOnPaper(puzzle));
    if (!puzzle.hasOneGoal() && !puzzle.statesHaveNames())
        lines.push_back(say("Goal: %1", puzzle.goalInWords()));
    if (asksFor(order, Task::Expansions)) {
        lines.push_back(
            say("Each step takes one node from the frontier, and the start goes first. "
                "“Order” lists those nodes. A node that is dropped as a duplicate gets no row, and "
                "is left out of the order. You may not need every row of a table."));
        lines.push_back(say("If you type your answer into a form, give the order, then the word "
                            "“path” and the path, then the word “cost” and the cost. The order "
                            "alone is enough where no path is asked for."));
        if (!listsEdges)
            lines.push_back(say("Write a state in the way that the start is written here: %1",
                                puzzle.writeState(puzzle.start())));
        if (const Sentences rules = sharedRules(order); !rules.empty())
            lines.push_back(join(rules, " "));
    }
    if (const std::string name = heuristicAskedAbout(order); !name.empty())
        lines.push_back(heuristicOnPaper(puzzle, name));
    return lines;
}

std::string rulesOnlyFor(const SearchConfig& search, const WorksheetOrder& order) {
    Sentences rules = rulesForPupils(search, *order.puzzle);
    std::erase_if(rules, [shared = sharedRules(order)](const std::string& rule) {
        return std::ranges::count(shared, rule) > 0;
    });
    rules.insert(rules.begin(), describeChoice(findAlgorithm(search.algorithm), search.rules));
    if (!search.heuristic.empty() && search.heuristic != heuristicAskedAbout(order))
        rules.push_back(heuristicOnPaper(*order.puzzle, search.heuristic));
    return join(rules, " ");
}

std::vector<Exercise> exercisesOn(const PuzzlePtr& puzzle, const WorksheetOrder& order,
                                  const Progress& progress) {
    std::vector<Exercise> exercises;
    for (const Task task : order.tasks) {
        if (task != Task::Expansions) {
            exercises.push_back(makeExercise(task, puzzle, order, progress));
            continue;
        }
        for (const SearchConfig& search : order.searches()) {
            Exercise exercise = makeTableExercise(puzzle, search, order.steps, progress);
            exercise.given = {rulesOnlyFor(search, order)};
            exercises.push_back(std::move(exercise));
        }
    }
    return exercises;
}

/// A picture does not show the order of a node's successors.
Sentences successorsFor(const std::vector<Exercise>& exercises, const WorksheetOrder& order) {
    if (!asksFor(order, Task::Expansions)) return {};
    const Puzzle& puzzle = *exercises.front().puzzle;
    const std::string heuristic = heuristicToList(order, heuristicAskedAbout(order));
    std::vector<State> taken;
    for (const Exercise& exercise : exercises)
        taken.insert(taken.end(), exercise.order.begin(), exercise.order.end());
    const Sentences all = listAllSuccessors(puzzle, heuristic);
    return all.empty() ? listSuccessorsAround(taken, puzzle, heuristic) : all;
}

} // namespace

Worksheet makeSheetOnOwnProblem(const WorksheetOrder& order, const Progress& progress) {
    Worksheet sheet{order, instructionsOnOwnProblem(order)};
    std::vector<PuzzlePtr> puzzles{order.puzzle};
    if (order.starts == Starts::OwnVaried) puzzles = drawVariants(order, progress.part(0, 0.8));
    for (const PuzzlePtr& puzzle : puzzles) {
        sheet.variants.push_back(exercisesOn(puzzle, order, progress));
        sheet.successors.push_back(successorsFor(sheet.variants.back(), order));
        progress.part(0.8, 1).report(static_cast<double>(sheet.variants.size()) / puzzles.size());
    }
    sheet.order.exercises = static_cast<int>(sheet.variants.front().size());
    addBlankRows(sheet);

    Sentences caveats;
    if (order.starts == Starts::OwnVaried) caveats = sayWhichAnswersRepeat(sheet);
    for (std::size_t place = 0; order.steps == 0 && place < sheet.variants.front().size(); ++place)
        for (const std::vector<Exercise>& variant : sheet.variants)
            if (const Exercise& exercise = variant[place]; exercise.extent.steps > 0) {
                caveats.push_back(say("%1 is too long for a sheet, so only its first %2 steps are "
                                      "asked for.",
                                      exercise.search.title(), exercise.extent.steps));
                break;
            }
    sheet.caveat = join(caveats, " ");
    sheet.variants.resize(order.pupils, std::vector(sheet.variants.front()));
    sheet.successors.resize(order.pupils, Sentences(sheet.successors.front()));
    return sheet;
}

} // namespace statewalk
