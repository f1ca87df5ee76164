#pragma once

#include "model/state.h"

#include <cstdint>
#include <string>
#include <vector>

// A state holds the row of each queen placed so far, by column. A move is the next queen's row.
// Rows and columns count from 0 here, and from 1 for people.
namespace statewalk::queens {

constexpr int mostQueens = 24;
constexpr int usualSize = 8;

/// A square of the chessboard.
struct Square {
    int column = 0;
    int row = 0;

    friend bool operator==(const Square&, const Square&) = default;
};

/// The squares of the queens placed so far, from left to right.
std::vector<Square> queensOf(State state);
int countPlaced(State state);
State withQueen(State state, Square square);
/// Takes back all but the first `count` queens.
State firstQueens(State state, int count);

/// The queens that share a row, a column or a diagonal with the square.
std::vector<Square> attackersOf(State state, Square square);
/// How two queens in different columns attack each other, as a sentence.
std::string sayClash(Square first, Square second);

/// A set of rows, with one bit for each row.
using Rows = std::uint32_t;

/// The rows of one column that are attacked by the queens to its left: along a row, along a falling
/// diagonal and along a rising diagonal.
struct Threats {
    Rows level = 0;
    Rows falling = 0;
    Rows rising = 0;

    /// The threats to the first empty column of a state.
    static Threats after(State state);

    [[nodiscard]] Rows safeRows(int size) const {
        return ~(level | falling | rising) & ((Rows{1} << size) - 1);
    }
    /// The threats to the next column, once this column has a queen on the row `queen` (0 for
    /// none).
    [[nodiscard]] Threats next(Rows queen) const {
        return {level | queen, (falling | queen) << 1, (rising | queen) >> 1};
    }
};

} // namespace statewalk::queens
