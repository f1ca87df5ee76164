#include "lessons/guided/figures.h"

#include "search/core/algorithm.h"
#include "search/solve.h"
#include "search/space/goal_distances.h"
#include "text/reading.h"
#include "text/strings.h"

#include <sstream>

namespace statewalk {
namespace {

Outcome solvedForLesson(const Puzzle& puzzle, SolveOptions options, const Progress& progress) {
    constexpr double secondsForAFigure = 10;
    options.budget = {.seconds = secondsForAFigure, .bytes = 256 << 20, .cancel = progress.cancel};
    Outcome outcome = solve(puzzle, options);
    progress.report(0);
    if (!outcome.solved() && outcome.status != Status::Explored) throw InputError(outcome.reason);
    return outcome;
}

double countAllMoves(const Puzzle& puzzle) {
    if (whyTooManyStates(puzzle)) throw InputError(say("This puzzle has too many moves to count."));
    double moves = 0;
    puzzle.forEachState([&](State state) {
        moves += puzzle.stepsFrom(state).size();
        return true;
    });
    return moves;
}

double valueOfFigure(const std::string& figure, const LessonStep& step, const Progress& progress) {
    const Puzzle& puzzle = step.model ? *step.model : *step.puzzle;
    std::string name;
    std::string first;
    std::string second;
    std::istringstream(lowerCase(figure)) >> name >> first >> second;

    if (name == "shortest") return bestCostOf(puzzle, progress);
    if (name == "states") return puzzle.stateCount();
    if (name == "moves") return puzzle.stepsFrom(puzzle.start()).size();
    if (name == "all-moves") return countAllMoves(puzzle);
    if (name == "h")
        return puzzle.heuristic(first.empty() ? step.heuristic : first).estimate(puzzle.start());
    if (name != "length" && name != "expanded" && name != "generated")
        throw InputError(say(
            "Choose from: shortest, states, moves, all-moves, h, length, expanded, generated."));
    const Outcome outcome = solvedForLesson(puzzle,
                                            {.algorithm = first.empty() ? step.algorithm : first,
                                             .heuristic = second.empty() ? step.heuristic : second,
                                             .rules = step.rules},
                                            progress);
    if (name == "length") return outcome.path.length();
    return name == "expanded" ? outcome.counters.expanded : outcome.counters.generated;
}

} // namespace

double bestCostOf(const Puzzle& puzzle, const Progress& progress) {
    const Outcome outcome = solvedForLesson(puzzle, {}, progress);
    if (!outcome.optimal) throw InputError(say("No solution could be proven shortest in time."));
    return outcome.path.cost();
}

int statesExplored(const Puzzle& puzzle, const LessonStep& step, const Progress& progress) {
    return static_cast<int>(
        solvedForLesson(puzzle, step.search().options({}), progress).counters.expanded);
}

std::string fillInFigures(const std::string& text, const LessonStep& step,
                          const Progress& progress) {
    std::string filled;
    std::size_t done = 0;
    for (std::size_t open = text.find('{'); open != std::string::npos;
         open = text.find('{', done)) {
        filled += text.substr(done, open - done);
        done = open + 2;
        if (text[open + 1] == '{') {
            filled += '{';
            continue;
        }
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos)
            throw InputError(say("A { is never closed. For the sign itself, write {{."));
        const std::string figure = text.substr(open + 1, close - open - 1);
        filled += blaming(say("The figure %1 cannot be worked out.", quote(figure)),
                          [&] { return writeCount(valueOfFigure(figure, step, progress)); });
        done = close + 1;
    }
    return filled + text.substr(done);
}

} // namespace statewalk
