#include "puzzles/maze/solver/heuristics.h"

#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

#include <numbers>

namespace statewalk::maze {
namespace {

using Terms = std::vector<Heuristic::Term>;

/// How far the goal is, if there were no walls.
struct Gap {
    double rows = 0;
    double columns = 0;

    [[nodiscard]] double slanting() const { return std::min(rows, columns); }
    [[nodiscard]] double straight() const { return std::abs(rows - columns); }
};

Heuristic measuring(Heuristic heuristic, Cell goal, auto estimate, auto explain) {
    const auto gapAt = [goal](State state) {
        const Cell gap = goal - cellOf(state);
        return Gap{std::fabs(gap.row), std::fabs(gap.column)};
    };
    heuristic.consistent = heuristic.admissible; // each is a distance on an open floor
    heuristic.estimate = [=](State state) { return estimate(gapAt(state)); };
    heuristic.explain = [=](State state) {
        Terms terms = explain(gapAt(state));
        std::erase_if(terms, [](const Heuristic::Term& term) { return term.value == 0; });
        return terms;
    };
    return heuristic;
}

Heuristic manhattan(Cell goal, bool diagonal) {
    return measuring(
        {"manhattan",
         diagonal ? say("The rows plus the columns to the goal. It can be too high, as a diagonal "
                        "step crosses one of each.")
                  : say("The rows plus the columns to the goal, as if there were no walls."),
         !diagonal},
        goal, [](Gap gap) { return gap.rows + gap.columns; },
        [](Gap gap) {
            return Terms{{WalkerId, gap.rows, say("Rows to the goal")},
                         {WalkerId, gap.columns, say("Columns to the goal")}};
        });
}

Heuristic octile(Cell goal) {
    using std::numbers::sqrt2;
    return measuring(
        {"octile", say("The way to the goal by diagonal steps and then straight ones, as if there "
                       "were no walls.")},
        goal, [](Gap gap) { return gap.slanting() * sqrt2 + gap.straight(); },
        [](Gap gap) {
            return Terms{
                {WalkerId, gap.slanting() * sqrt2, say("Diagonal steps: %1 × √2", gap.slanting())},
                {WalkerId, gap.straight(), say("Straight steps")}};
        });
}

Heuristic euclidean(Cell goal) {
    const auto length = [](Gap gap) {
        return std::sqrt(gap.rows * gap.rows + gap.columns * gap.columns);
    };
    return measuring({"euclidean", say("The length of a straight line to the goal.")}, goal, length,
                     [length](Gap gap) {
                         return Terms{
                             {WalkerId, length(gap),
                              say("The straight line: √(%1² + %2²)", gap.rows, gap.columns)}};
                     });
}

} // namespace

std::vector<Heuristic> heuristicsFor(Cell goal, bool diagonal) {
    if (diagonal) return {octile(goal), zeroHeuristic(), euclidean(goal), manhattan(goal, true)};
    return {manhattan(goal, false), zeroHeuristic(), euclidean(goal), octile(goal)};
}

} // namespace statewalk::maze
