#include "puzzles/maze/solver/heuristics.h"

#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

#include <algorithm>
#include <numbers>
#include <ranges>

namespace statewalk::maze {
namespace {

using Terms = std::vector<Heuristic::Term>;
using Goals = std::vector<Cell>;

/// How far the goal is, if there were no walls.
struct Gap {
    double rows = 0;
    double columns = 0;

    [[nodiscard]] double slanting() const { return std::min(rows, columns); }
    [[nodiscard]] double straight() const { return std::abs(rows - columns); }
};

/// With several goals, the estimate is the least of those for each goal.
Heuristic measuring(Heuristic heuristic, const Goals& goals, auto estimate, auto explain) {
    const auto gapAt = [goals, estimate](State state) {
        const auto gapTo = [state](Cell goal) {
            const Cell gap = goal - cellOf(state);
            return Gap{std::fabs(gap.row), std::fabs(gap.column)};
        };
        return std::ranges::min(goals | std::views::transform(gapTo), {}, estimate);
    };
    if (goals.size() > 1) heuristic.description += ' ' + say("It takes the nearest goal.");
    heuristic.consistent = heuristic.admissible; // each is a distance on an open floor
    heuristic.estimate = [=](State state) { return estimate(gapAt(state)); };
    heuristic.explain = [=](State state) {
        Terms terms = explain(gapAt(state));
        std::erase_if(terms, [](const Heuristic::Term& term) { return term.value == 0; });
        return terms;
    };
    return heuristic;
}

Heuristic manhattan(const Goals& goals, bool diagonal) {
    return measuring(
        {"manhattan",
         diagonal ? say("The rows plus the columns to the goal. It can be too high, as a diagonal "
                        "step crosses one of each.")
                  : say("The rows plus the columns to the goal, as if there were no walls."),
         !diagonal},
        goals, [](Gap gap) { return gap.rows + gap.columns; },
        [](Gap gap) {
            return Terms{{WalkerId, gap.rows, say("Rows to the goal")},
                         {WalkerId, gap.columns, say("Columns to the goal")}};
        });
}

Heuristic octile(const Goals& goals) {
    using std::numbers::sqrt2;
    return measuring(
        {"octile",
         say("The distance to the goal by diagonal steps and then straight ones, as if there "
             "were no walls.")},
        goals, [](Gap gap) { return gap.slanting() * sqrt2 + gap.straight(); },
        [](Gap gap) {
            return Terms{
                {WalkerId, gap.slanting() * sqrt2, say("Diagonal steps: %1 × √2", gap.slanting())},
                {WalkerId, gap.straight(), say("Straight steps")}};
        });
}

Heuristic euclidean(const Goals& goals) {
    const auto length = [](Gap gap) {
        return std::sqrt(gap.rows * gap.rows + gap.columns * gap.columns);
    };
    return measuring({"euclidean", say("The length of a straight line to the goal.")}, goals,
                     length, [length](Gap gap) {
                         return Terms{
                             {WalkerId, length(gap),
                              say("The straight line: √(%1² + %2²)", gap.rows, gap.columns)}};
                     });
}

} // namespace

std::vector<Heuristic> heuristicsFor(const std::vector<Cell>& goals, bool diagonal) {
    if (diagonal) return {octile(goals), zeroHeuristic(), euclidean(goals), manhattan(goals, true)};
    return {manhattan(goals, false), zeroHeuristic(), euclidean(goals), octile(goals)};
}

} // namespace statewalk::maze
