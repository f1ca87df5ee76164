#include "lessons/worksheet/exercise.h"

#include "lessons/worksheet/printed_rules.h"
#include "lessons/worksheet/successor_list.h"
#include "search/algorithms/catalog.h"
#include "search/count.h"
#include "search/space/goal_distances.h"
#include "search/trace/trace.h"
#include "text/strings.h"

namespace statewalk {
namespace {

using Lines = std::vector<std::string>;

std::string spacedMoves(const Puzzle& puzzle, const Path& path) {
    return join(path.steps, ", ", [&](const Step& step) { return puzzle.writeMove(step.move); });
}

Path provenPath(const Puzzle& puzzle, const SolveOptions& options) {
    const Outcome best = solve(puzzle, options);
    if (!best.optimal) throw SearchAborted{best.reason};
    return best.path;
}

void askForShortest(Exercise& exercise, const SolveOptions& options) {
    constexpr int movesOnALine = 10;
    const Puzzle& puzzle = *exercise.puzzle;
    const Path path = provenPath(puzzle, options);
    exercise.question = puzzle.costsAreEqual()
                            ? say("Find a shortest solution. It has %1.", sayMoves(path.length()))
                            : say("Find a cheapest solution.");
    exercise.blanks.resize(2 + path.length() / movesOnALine);
    exercise.answer = {say("%1: %2", puzzle.sayLength(path), spacedMoves(puzzle, path))};

    const auto ways =
        whyTooManyStates(puzzle) ? std::nullopt : countShortest(puzzle, options).solutions;
    exercise.answer.push_back(
        !ways        ? say("Any other solution that is as short is right too.")
        : *ways == 1 ? say("No other solution is as short.")
                     : say("There are %1 such solutions, and all are right.", writeCount(*ways)));
}

void askIfSolvable(Exercise& exercise, const SolveOptions& options) {
    const Puzzle& puzzle = *exercise.puzzle;
    exercise.question = say("Can this start reach the goal? Say how you know.");
    exercise.blanks.resize(2);
    if (puzzle.obstacle()) {
        exercise.answer = {say("No.")};
    } else {
        const Path path = provenPath(puzzle, options);
        exercise.answer = {
            say("Yes, in %1: %2", puzzle.sayLength(path), spacedMoves(puzzle, path))};
    }
    exercise.answer.push_back(puzzle.testOfSolvability());
}

void askForEstimate(Exercise& exercise, const Heuristic& heuristic) {
    const State start = exercise.puzzle->start();
    exercise.heuristic = exercise.search.heuristic = heuristic.name;
    exercise.question = say("Work out h for the start. Show your working.");
    exercise.blanks = {"", "h ="};
    exercise.answer = {"h = " + writeNumber(heuristic.estimate(start))};
    if (const auto terms = heuristic.explain(start); !terms.empty())
        exercise.answer.push_back(join(terms, "; ", &Heuristic::Term::reason));
}

std::string describeExpansion(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    std::string line = trace.puzzle()->writeState(entry.state) + "   g = " + writeNumber(entry.g);
    if (trace.algorithm().usesHeuristic) line += ", h = " + writeNumber(entry.h);
    if (trace.algorithm().usesF()) line += ", f = " + writeNumber(trace.f(node));
    return line;
}

void askForExpansions(Exercise& exercise, const WorksheetOrder& order, const SearchConfig& search,
                      const Progress& progress) {
    constexpr int ampleNodes = 20'000;
    const SolveOptions options = search.options({.nodes = ampleNodes, .cancel = progress.cancel});
    const Trace trace(exercise.puzzle, options);
    exercise.heuristic = trace.algorithm().usesHeuristic ? trace.heuristic().name : "";
    Lines& answer = exercise.answer;
    std::vector<State>& expanded = exercise.order;
    for (int cursor = 1; cursor <= trace.length() && std::ssize(answer) < order.expansions;
         ++cursor) {
        const Trace::EventRecord now = trace.at(cursor);
        if (now.event != Event::Expand) continue;
        answer.push_back(say("%1. %2", now.expanded, describeExpansion(trace, now.node)));
        expanded.push_back(trace.nodes()[now.node].state);
    }
    exercise.given = listSuccessorsAround(expanded, *order.puzzle,
                                          heuristicToList(order, exercise.heuristic.value_or("")));
    exercise.search = search;
    exercise.extent = {static_cast<int>(expanded.size()), true};

    const Algorithm& algorithm = trace.algorithm();
    exercise.question =
        say("List the first %1 states that the search expands, each with its %2.", answer.size(),
            algorithm.usesF()         ? say("g, h and f")
            : algorithm.usesHeuristic ? say("g and h")
                                      : "g");
    if (!order.moreAlgorithms.empty())
        exercise.question = say("%1: %2", algorithm.title, exercise.question);
    for (int number = 1; number <= std::ssize(answer); ++number)
        exercise.blanks.push_back(writeNumber(number) + '.');
}

} // namespace

Exercise makeExercise(Task task, const PuzzlePtr& puzzle, const WorksheetOrder& order,
                      const Progress& progress) {
    const SolveOptions options{.budget = {.cancel = progress.cancel}};
    Exercise exercise{task, puzzle};
    switch (task) {
    case Task::Shortest: askForShortest(exercise, options); break;
    case Task::Solvable: askIfSolvable(exercise, options); break;
    case Task::Estimate: askForEstimate(exercise, puzzle->heuristic(order.heuristic)); break;
    case Task::Expansions:
        askForExpansions(exercise, order, order.searches().front(), progress);
        break;
    }
    return exercise;
}

Exercise makeListExercise(const PuzzlePtr& puzzle, const WorksheetOrder& order,
                          const SearchConfig& search, const Progress& progress) {
    Exercise exercise{Task::Expansions, puzzle};
    askForExpansions(exercise, order, search, progress);
    return exercise;
}

std::vector<std::string> rulesForPupils(const SearchConfig& search, const Puzzle& puzzle) {
    Lines rules = search.describeRules(puzzle);
    rules.pop_back(); // nothing is counted here
    return rules;
}

std::string heuristicToList(const WorksheetOrder& order, const std::string& used) {
    const bool isAsked = std::ranges::count(order.tasks, Task::Estimate) > 0 &&
                         order.puzzle->heuristic(order.heuristic).name == used;
    return isAsked && printsHeuristics(*order.puzzle) ? "" : used;
}

std::vector<std::string> instructionsFor(const WorksheetOrder& order) {
    const Puzzle& puzzle = *order.puzzle;
    const auto asks = [&](Task task) { return std::ranges::count(order.tasks, task) > 0; };

    Lines lines{ruleOnPaper(puzzle)};
    if (!puzzle.hasOneGoal()) lines.push_back(say("Goal: %1", puzzle.goalInWords()));
    if (asks(Task::Estimate)) lines.push_back(heuristicOnPaper(puzzle, order.heuristic));
    if (!asks(Task::Expansions)) return lines;

    std::string listed; // the heuristic whose values go with the successors
    for (const SearchConfig& search : order.searches()) {
        const Algorithm& algorithm = findAlgorithm(search.algorithm);
        lines.push_back(say(
            "The search is %1. To expand a state is to find its successors: the states one move "
            "on. They wait on the frontier. g is the cost so far. The start goes first. %2",
            algorithm.title, describeChoice(algorithm, search.rules)));
        lines.push_back(join(rulesForPupils(search, puzzle), " "));
        if (search.heuristic.empty() || search.heuristic == listed) continue;
        listed = search.heuristic;
        if (const std::string own = heuristicOnPaper(puzzle, listed);
            std::ranges::count(lines, own) == 0)
            lines.push_back(say("In the search, %1", own));
    }
    if (puzzle.hasOneGoal())
        lines.push_back(say("Write a state in the way that the goal is written here: %1",
                            puzzle.writeState(puzzle.goal())));
    std::ranges::copy(listAllSuccessors(puzzle, heuristicToList(order, listed)),
                      std::back_inserter(lines));
    return lines;
}

} // namespace statewalk
