#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "cli/switches.h"
#include "cli/trace_files.h"
#include "search/algorithms/catalog.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

/// Prints each event as it happens, so that no trace is too long to hold.
class Printer : public Observer {
public:
    Printer(const Puzzle& puzzle, Heuristic heuristic, VisitLog& log, std::ostream& out)
        : puzzle_(puzzle), heuristic_(std::move(heuristic)), log_(log), out_(out) {}

    void notice(Event event, const Node& node) override {
        log_.notice(event, node);
        // Each of these is followed at once by a line that says more.
        if (event == Event::Take || event == Event::Test) return;
        out_ << eventAsJson(puzzle_, event, node, heuristic_.estimate(node.state)) << '\n';
        if (!out_) throw SearchAborted{say("The output could not be written.")};
    }

private:
    const Puzzle& puzzle_;
    Heuristic heuristic_;
    VisitLog& log_;
    std::ostream& out_;
};

Exit printJsonLines(const Puzzle& puzzle, SolveOptions options, std::ostream& out) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const std::vector<std::string> rules = describeRules(algorithm, options.rules, puzzle);

    VisitLog log(options.rules.ignoresGoal);
    Printer printer(puzzle, heuristicFor(algorithm, puzzle, options.heuristic), log, out);
    options.observer = &printer;
    const Outcome outcome = solve(puzzle, options);
    out << traceEndAsJson(puzzle, outcome, rules, &log) << '\n';
    return exitFor(outcome);
}

Exit runTrace(const Arguments& arguments, const Streams& streams) {
    const bool forPeople = asksForTraceFiles(arguments);
    SolveOptions options = readSolveOptions(arguments, streams);
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    if (options.algorithm == "auto") { // which might use a recipe, and leave nothing to trace
        const PreferredSearch preferred = puzzle->preferredSearch();
        options.algorithm = preferred.algorithm;
        if (options.heuristic.empty()) options.heuristic = preferred.heuristic;
    }
    options.rules = readRules(arguments, {options.algorithm});
    if (forPeople) return writeTraceFiles(arguments, streams, puzzle, options);
    Exit exit = Exit::Done;
    deliver(arguments, streams,
            [&](std::ostream& out) { exit = printJsonLines(*puzzle, options, out); });
    return exit;
}

} // namespace

Command traceCommand() {
    return {.name = "trace",
            .summary = say("print a search step by step, as JSON Lines or as a table"),
            .details = say("Prints one JSON object for each thing that the search does. The last "
                           "holds the result, and the rules behind the counts. With auto, it "
                           "runs the search that suits the puzzle best. With --table, it prints "
                           "the table that a student would write instead."),
            .options = problemOptions() + methodOptions() + switchOptions() + limitOptions() +
                       traceFileOptions() +
                       Options{{"json", "", say("print JSON Lines (the default)")}},
            .examples = {"tiles 283/164/705 --algorithm astar --heuristic misplaced",
                         "hanoi --rings 2 --algorithm bfs --goal-test generation",
                         "graph --algorithm dijkstra --table text"},
            .run = runTrace};
}

} // namespace statewalk::cli
