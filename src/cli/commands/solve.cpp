#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "cli/switches.h"
#include "cli/text_table.h"
#include "puzzles/catalog.h"
#include "search/core/probe.h"
#include "search/core/written_by_user.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <ostream>

namespace statewalk::cli {
namespace {

Count solveAsAsked(const Puzzle& puzzle, const SolveOptions& options, const Arguments& arguments) {
    return arguments.has("count") ? countShortest(puzzle, options) : Count{solve(puzzle, options)};
}

std::string wordForBest(const Puzzle& puzzle) {
    return puzzle.costsAreEqual() ? say("shortest") : say("cheapest");
}

std::string verdict(const Puzzle& puzzle, const Outcome& outcome) {
    if (outcome.status == Status::Unreachable) return say("There is no solution.");
    if (!outcome.solved()) return say("No solution is listed: the search stopped short.");
    const std::string moves = puzzle.sayLength(outcome.path);
    const std::string best = wordForBest(puzzle);
    if (outcome.optimal) return say("%1, proven %2.", moves, best);
    if (outcome.lowerBound == 0) return say("%1, not proven %2.", moves, best);
    return say("%1, not proven %2. No solution costs less than %3.", moves, best,
               outcome.lowerBound);
}

std::string verdict(const Puzzle& puzzle, const Count& count) {
    const std::uint64_t solutions = count.solutions.value_or(0);
    if (solutions == 0) return verdict(puzzle, count.outcome);
    const std::string number = std::to_string(solutions);
    if (puzzle.allSolutionsAreBest())
        return verdict(puzzle, count.outcome) + ' ' +
               (solutions == 1 ? say("There is 1 solution.")
                               : say("There are %1 solutions.", number));
    return verdict(puzzle, count.outcome) + ' ' +
           (solutions == 1 ? say("There is 1 %1 solution.", wordForBest(puzzle))
                           : say("There are %1 %2 solutions.", number, wordForBest(puzzle)));
}

void printForPeople(const Puzzle& puzzle, const Count& count, const Streams& streams) {
    const Outcome& outcome = count.outcome;
    if (outcome.solved()) streams.out << puzzle.writeMoves(outcome.path) << '\n';
    streams.out << verdict(puzzle, count) << '\n';
    if (findKind(puzzle.kindName()).map) // its start may have come from the file, or by default
        streams.out << say("Start: %1", puzzle.writeState(puzzle.start())) << '\n';
    streams.out << sayGoal(puzzle) << '\n';
    if (!outcome.reason.empty()) streams.err << outcome.reason << '\n';
}

std::string answerAsRow(const Puzzle& puzzle, const Count& count) {
    const Outcome& outcome = count.outcome;
    return puzzle.writeState(puzzle.start()) + '\t' + puzzle.sayGoals() + '\t' +
           verdict(puzzle, count) + '\t' +
           (outcome.solved() ? puzzle.writeMoves(outcome.path) : outcome.reason);
}

struct BatchAnswer {
    std::string text;
    Exit exit;
};

/// It prints no answer itself, or a failure to save that would count as a fault of the line.
BatchAnswer solveLine(Setup setup, const BatchLine& line, const SolveOptions& options,
                      const Arguments& arguments, const Streams& streams, bool& described) {
    const bool json = arguments.has("json");
    try {
        setup.start = line.text;
        const PuzzlePtr puzzle = described ? makePuzzle(setup) : makeAndDescribe(setup, streams);
        described = true;
        const Count count = solveAsAsked(*puzzle, options, arguments);
        return {json ? outcomeAsJson(*puzzle, count) : answerAsRow(*puzzle, count),
                exitFor(count.outcome)};
    } catch (const InputError& error) {
        streams.err << say("Line %1: %2", line.number, error.what()) << '\n';
        return {json ? badLineAsJson(line.number, error.what())
                     : say("Line %1 cannot be read.", line.number),
                Exit::BadInput};
    }
}

Exit solveBatch(const std::string& path, const Arguments& arguments, const SolveOptions& options,
                const Streams& streams) {
    if (arguments.start() || (arguments.has("file") && !arguments.kind().map))
        throw InputError(say("--batch gives the starts, so leave out START and --file."));
    const Setup setup = readSetup(arguments, streams);
    const std::string text = decodeText(readText(path, streams));
    Exit worst = Exit::Done;
    bool described = false; // once is enough, since all lines share the map
    for (const BatchLine& line : startsIn(text, setup, streams.err)) {
        const BatchAnswer answer = solveLine(setup, line, options, arguments, streams, described);
        worst = std::max(worst, answer.exit);
        if (!(streams.out << answer.text << '\n' << std::flush)) break;
    }
    return worst;
}

/// A search with no goal finds the way to every state.
Exit solveForDistances(const Arguments& arguments, SolveOptions options, const Streams& streams) {
    for (const char* option : {"batch", "count"})
        if (arguments.has(option)) throw InputError(say("--%1 needs a goal.", option));
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    VisitLog log(true);
    options.observer = &log;
    const Outcome outcome = solve(*puzzle, options);
    if (arguments.has("json")) {
        streams.out << distancesAsJson(*puzzle, outcome, log) << '\n';
    } else if (outcome.status == Status::Explored) {
        Table table{{{"state", say("State"), Column::Kind::Words},
                     {"cost", say("Cost"), Column::Kind::Numbers},
                     {"previous", say("Previous"), Column::Kind::Words}}};
        for (const auto& [state, cost, previous] : log.distances(*puzzle))
            table.rows.push_back({Cell::words(puzzle->writeState(state)),
                                  Cell::words(cost ? writeNumber(*cost) : say("unreachable")),
                                  Cell::words(previous ? puzzle->writeState(*previous) : "")});
        streams.out << writeTextTable(table);
    } else {
        throw SearchAborted{outcome.reason};
    }
    return exitFor(outcome);
}

Exit runSolve(const Arguments& arguments, const Streams& streams) {
    SolveOptions options = readSolveOptions(arguments, streams);
    options.rules = readRules(arguments, {options.algorithm});
    if (options.rules.ignoresGoal) return solveForDistances(arguments, options, streams);
    if (const auto path = arguments.text("batch"))
        return solveBatch(*path, arguments, options, streams);

    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    const Count count = solveAsAsked(*puzzle, options, arguments);
    if (options.algorithm != "auto" && options.heuristic.empty() &&
        count.outcome.heuristic == "zero")
        streams.err << say("There are no estimates for this goal, so the search used h = 0.")
                    << '\n';
    if (arguments.has("heuristic-file") && options.heuristic.empty())
        streams.err << say("Your own heuristics were not used. Name one with --heuristic: %1.",
                           join(namesWrittenByUser(*puzzle), ", "))
                    << '\n';
    if (arguments.has("json"))
        streams.out << outcomeAsJson(*puzzle, count) << '\n';
    else
        printForPeople(*puzzle, count, streams);
    return exitFor(count.outcome);
}

} // namespace

Command solveCommand() {
    return {
        .name = "solve",
        .summary = say("find a solution"),
        .details =
            say("Finds a solution, and says whether it is proven to be the best. A move of the "
                "tiles names where the gap goes. In a batch, each start has the limits to itself."),
        .options = problemOptions() +
                   Options{{"batch", "PATH", say("solve one start a line; - is standard input")},
                           {"count", "", say("also count the shortest solutions")},
                           {"json", "", say("print one JSON object for each start")}} +
                   methodOptions() + switchOptions() + limitOptions() + outputOption(),
        .examples = {"tiles 0/8/1/2/4/3/7/6/5", "tiles \"7 2 4/5 _ 6/8 3 1\" --goal blank-first",
                     "hanoi --rings 4 --pegs 4 --json", "tiles --batch boards.txt"},
        .run = withOutput<runSolve>};
}

} // namespace statewalk::cli
