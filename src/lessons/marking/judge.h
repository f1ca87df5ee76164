#pragma once

#include "search/solve.h"

namespace statewalk {

/// The verdict on one answer, which is a list of moves that should solve a puzzle.
struct Judgement {
    int length = 0;                  ///< how many moves the answer has, legal or not
    Path path;                       ///< the moves before the first illegal one
    bool solves = false;             ///< every move is legal, and the last one reaches the goal
    std::optional<int> firstIllegal; ///< the number of the first illegal move, counted from 1
    /// The answer fails, but would work with moves named the other way round: by where the tile
    /// goes, say, and not the blank.
    bool solvesTheOtherWay = false;
    std::optional<int> shortest; ///< the length of an optimal solution, if that is proven
    bool isShortest = false;     ///< the answer solves the puzzle, and no solution costs less
    std::string reason;          ///< the verdict in sentences, for the pupil

    [[nodiscard]] bool legal() const { return !firstIllegal; }
};

/// Judges a list of moves. `best` is the result of solve() for this puzzle; it is passed in so that
/// a whole class's answers can share one search.
Judgement judge(const Puzzle& puzzle, const std::vector<Move>& moves, const Outcome& best);

/// Reads moves written in the puzzle's notation or, failing that, in the words of the window's move
/// list, or as the numbers of the pieces that move. Throws InputError.
std::vector<Move> readAnswerMoves(const Puzzle& puzzle, std::string_view answer);

/// Reads an answer, solves the puzzle, and judges the answer. Throws InputError, before any search,
/// if the answer cannot be read.
Judgement judge(const Puzzle& puzzle, std::string_view answer, const SolveOptions& options = {});

} // namespace statewalk
