#include "puzzles/queens/solver/heuristics.h"

#include "puzzles/queens/placement.h"
#include "text/message.h"

namespace statewalk::queens {
namespace {

/// The empty columns in which every square is attacked.
std::vector<int> blockedColumns(int size, State state) {
    std::vector<int> blocked;
    Threats threats = Threats::after(state);
    for (int column = countPlaced(state); column < size; ++column, threats = threats.next(0))
        if (threats.safeRows(size) == 0) blocked.push_back(column);
    return blocked;
}

Heuristic unplaced(int size) {
    const auto estimate = [=](State state) -> double { return size - countPlaced(state); };
    return {.name = "unplaced",
            .description = say("How many queens are still to be placed."),
            .estimate = estimate,
            .explain = [=](State state) {
                std::vector<Heuristic::Term> terms;
                if (estimate(state) > 0)
                    terms.push_back({.value = estimate(state), .reason = say("Queens to place")});
                return terms;
            }};
}

/// No goal lies beyond a dead end, so nothing that is added there can be an overestimate.
Heuristic deadEnd(int size) {
    const Heuristic base = unplaced(size);
    const double penalty = size;
    return {.name = "dead-end",
            .description = say("The queens still to be placed, and %1 more for each empty column "
                               "that has no safe square left.",
                               penalty),
            .estimate =
                [=](State state) {
                    return base.estimate(state) + penalty * blockedColumns(size, state).size();
                },
            .explain =
                [=](State state) {
                    std::vector<Heuristic::Term> terms = base.explain(state);
                    for (const int column : blockedColumns(size, state))
                        terms.push_back(
                            {.value = penalty,
                             .reason = say("Column %1 has no safe square", column + 1)});
                    return terms;
                }};
}

} // namespace

std::vector<Heuristic> heuristicsFor(int size) {
    return {unplaced(size), zeroHeuristic(), deadEnd(size)};
}

} // namespace statewalk::queens
