#pragma once

#include "search/solve.h"

namespace statewalk {

/// What somebody's answer is worth.
struct Judgement {
    int length = 0;                  ///< the moves in the answer, legal or not
    Path path;                       ///< as far as they are legal
    bool solves = false;             ///< all are legal, and the last ends on the goal
    std::optional<int> firstIllegal; ///< counted from 1
    bool solvesTheOtherWay = false;  ///< it fails, but works with each move misread
    std::optional<int> shortest;     ///< the length of a best solution, where that is proven
    bool isShortest = false;         ///< it solves the puzzle, and nothing costs less
    std::string reason;              ///< all of this in a pupil's words

    [[nodiscard]] bool legal() const { return !firstIllegal; }
};

/// `best` is what solve() made of the puzzle, so that a class's answers can share one search.
Judgement judge(const Puzzle& puzzle, const std::vector<Move>& moves, const Outcome& best);

/// In the puzzle's notation or, failing that, in the words of the window's move list.
/// Throws InputError.
std::vector<Move> readAnswerMoves(const Puzzle& puzzle, std::string_view answer);

/// Reads the answer first, and only then searches. Throws InputError if it cannot be read.
Judgement judge(const Puzzle& puzzle, std::string_view answer, const SolveOptions& options = {});

} // namespace statewalk
