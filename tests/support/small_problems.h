#pragma once

#include "puzzles/catalog.h"

#include <algorithm>
#include <vector>

namespace statewalk::testing {

/// Problems of every kind in the catalog, and of the example in example/jugs.h. They are small
/// enough for any algorithm and for the oracle.
inline std::vector<Setup> smallProblems() {
    std::vector<Setup> problems{
        {"tiles", "283164705"},
        {"tiles", "123804765"},
        {"tiles", "4 1 3 / 0 2 5"},
        {"tiles", "0 3 2 1"},
        {"tiles", "2 1 3 0"},
        {"queens", "", "", {{"size", "3"}}},
        {"queens", "", "", {{"size", "4"}}},
        {"queens", "[1]", "", {{"size", "6"}}},
        {"queens", "[4,2,7]"},
        {"jugs"},
        {"jugs", "(3,2)"},
        {"graph"},
        {"graph", "Bucharest", "Oradea"},
        {.kind = "graph", .source = "S->A 1\nS->B 2\nA->C 1\nB->C 2\nC->G 6.5\nh(A) = 6"},
        {.kind = "graph", .source = "A B\nC D"},
        {"hanoi", "[[1,3],[],[2]]"},
        {"hanoi", "[[3],[1,2],[]]", "[[1,2],[3],[]]"},
        {"hanoi", "[[1,2,3],[],[],[]]"},
        {.kind = "maze", .source = "S.9G\n.#2.\n....\n"},
        {.kind = "maze", .source = "S.#\n.#G\n"},
        {.kind = "maze", .options = {{"diagonal", "yes"}}, .source = "S..#\n.#..\n..#.\n...G\n"}};
    // A new puzzle is tried without a line here, if its first example is small.
    for (const PuzzleKind& kind : catalog())
        if (const Setup& first = kind.examples.front().setup;
            std::ranges::count(problems, kind.name, &Setup::kind) == 0 &&
            makePuzzle(first)->stateCount() <= 25'000)
            problems.push_back(first);
    return problems;
}

} // namespace statewalk::testing
