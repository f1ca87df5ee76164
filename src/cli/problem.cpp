#include "cli/problem.h"

#include "cli/switches.h"
#include "command_line/read_setup.h"
#include "files/read_file.h"
#include "prolog/faults.h"
#include "puzzles/catalog.h"
#include "puzzles/own_heuristics.h"
#include "search/algorithms/catalog.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <chrono>
#include <ostream>

namespace statewalk::cli {
namespace {

constexpr double secondsBetweenReports = 2;
constexpr std::uint64_t mostThreads = 256;

void reportProgress(const Outcome& outcome, std::ostream& err) {
    err << say("Searching for %1 s: %2 nodes so far.", static_cast<int>(outcome.seconds),
               writeCount(outcome.counters.generated));
    if (outcome.solved())
        err << ' ' << say("The best solution yet has %1.", sayMoves(outcome.path.length()));
    if (outcome.lowerBound > 0) err << ' ' << say("None costs less than %1.", outcome.lowerBound);
    err << '\n';
}

} // namespace

Options problemOptions() {
    std::string goalHelp = say("the goal; a maze or a graph takes several");
    for (const PuzzleKind& kind : catalog())
        if (!kind.goalNames.empty())
            goalHelp += "; " + say("for %1 also one of %2", kind.name, join(kind.goalNames, ", "));
    return {{"goal", "STATE", goalHelp},
            {"file", "PATH",
             say("read the start, maze, graph or rules from a file; - is standard input")}};
}

Setup readSetup(const Arguments& arguments, const Streams& streams) {
    Setup setup = command_line::readSetup(
        arguments, [&](const std::string& path) { return readText(path, streams); });
    if (asksForNoGoal(arguments)) setup.goal.clear();
    return setup;
}

PuzzlePtr makeAndDescribe(const Setup& setup, const Streams& streams) {
    PuzzlePtr puzzle = makePuzzle(setup);
    if (!setup.source.empty()) streams.err << puzzle->summary() << '\n';
    for (const SourceFault& warning : puzzle->faults())
        streams.err << (setup.options.contains(heuristicFileOption)
                            ? say("A warning about the heuristics. %1", prolog::withPlace(warning))
                            : say("A warning about the rules. %1", prolog::withPlace(warning)))
                    << '\n';
    return puzzle;
}

PuzzlePtr readPuzzle(const Arguments& arguments, const Streams& streams) {
    return makeAndDescribe(readSetup(arguments, streams), streams);
}

std::string sayGoal(const Puzzle& puzzle) {
    if (puzzle.goalStates().empty()) return say("Goal: %1", puzzle.goalInWords());
    const std::string goal = puzzle.sayGoals();
    for (const NamedGoal& usual : puzzle.usualGoals())
        if (usual.state == puzzle.goal() && usual.name != goal)
            return say("Goal: %1 (%2)", goal, usual.name);
    return say("Goal: %1", goal);
}

Options answerOptions() {
    return {{"moves", "LIST", say("the moves, such as left,up or \"move(1,3)\"")},
            {"moves-file", "PATH", say("read the moves from a file; - is standard input")}};
}

std::optional<std::string> readAnswer(const Arguments& arguments, const Streams& streams) {
    const auto path = arguments.text("moves-file");
    if (!path) return arguments.text("moves");
    if (arguments.has("moves"))
        throw InputError(say("Give either --moves or --moves-file, not both."));
    if (*path == "-" && arguments.text("file") == "-")
        throw InputError(say("Standard input can give the start or the moves, but not both."));
    return readText(*path, streams);
}

Options methodOptions() {
    return {{"algorithm", "A",
             say("auto (the default), %1", join(algorithms(), ", ", &Algorithm::name))},
            {"heuristic", "H", say("the estimate that guides the search")}};
}

Options limitOptions(double seconds) {
    return {{"max-nodes", "N", say("stop after generating this many nodes")},
            {"time-limit", "SECONDS", say("stop after this long (default %1)", seconds)},
            {"threads", "N", say("use at most this many threads")}};
}

Budget readBudget(const Arguments& arguments, Budget usual) {
    usual.nodes = arguments.count("max-nodes").value_or(usual.nodes);
    usual.seconds = arguments.amount("time-limit").value_or(usual.seconds);
    usual.threads = static_cast<int>(std::min(arguments.count("threads").value_or(0), mostThreads));
    return usual;
}

SolveOptions readSolveOptions(const Arguments& arguments, const Streams& streams, double seconds) {
    SolveOptions options;
    options.algorithm = lowerCase(arguments.text("algorithm").value_or("auto"));
    if (options.algorithm != "auto") options.algorithm = findAlgorithm(options.algorithm).name;
    options.heuristic = arguments.text("heuristic").value_or("");
    options.budget = readBudget(arguments, {.seconds = seconds});

    options.onProgress = [&err = streams.err, reported = 0.0](const Outcome& outcome) mutable {
        if (outcome.seconds < reported) reported = 0; // the next search of a batch
        if (outcome.seconds < reported + secondsBetweenReports) return;
        reported = outcome.seconds;
        reportProgress(outcome, err);
    };
    return options;
}

Progress progressOn(std::ostream& err) {
    using Clock = std::chrono::steady_clock;
    // Progress::part() copies this function, and all the copies must keep one time.
    const auto last = std::make_shared<Clock::time_point>(Clock::now());
    return {.onReport = [&err, last](double fraction) {
        if (Clock::now() - *last < std::chrono::seconds(2)) return;
        *last = Clock::now();
        err << say("Working: %1 per cent done.", static_cast<int>(fraction * 100)) << '\n';
    }};
}

Exit exitFor(const Outcome& outcome) {
    if (outcome.solved() || outcome.status == Status::Explored) return Exit::Done;
    return outcome.status == Status::Unreachable ? Exit::NoSolution : Exit::Limit;
}

std::string readSource(const std::string& path, const Streams& streams) {
    return path == "-" ? readInput(streams.in) : readFile(QString::fromStdString(path));
}

std::string readText(const std::string& path, const Streams& streams) {
    std::string bytes = readSource(path, streams);
    const std::string name =
        path == "-" ? say("Standard input") : quotePath(QString::fromStdString(path));
    blaming(say("%1 cannot be read.", name), [&] { expectText(bytes); });
    if (const std::string note = encodingNote(bytes); !note.empty())
        streams.err << say("%1: %2", name, note) << '\n';
    return bytes;
}

} // namespace statewalk::cli
