#include "puzzles/queens/placement.h"

#include "text/message.h"

#include <cstdlib>

namespace statewalk::queens {
namespace {
/// Each column holds its queen's row plus 1, or 0 while it is empty.
constexpr int bitsPerColumn = 5;

int rowIn(State state, int column) {
    return state.field<bitsPerColumn>(column) - 1;
}
} // namespace

int countPlaced(State state) {
    int count = 0;
    while (count < mostQueens && rowIn(state, count) >= 0)
        ++count;
    return count;
}

std::vector<Square> queensOf(State state) {
    std::vector<Square> queens(countPlaced(state));
    for (int column = 0; column < std::ssize(queens); ++column)
        queens[column] = {column, rowIn(state, column)};
    return queens;
}

State withQueen(State state, Square square) {
    return state.withField<bitsPerColumn>(square.column, square.row + 1);
}

State firstQueens(State state, int count) {
    for (int column = count; column < mostQueens; ++column)
        state = state.withField<bitsPerColumn>(column, 0);
    return state;
}

std::vector<Square> attackersOf(State state, Square square) {
    std::vector<Square> attackers = queensOf(state);
    std::erase_if(attackers, [&](Square queen) {
        const int across = std::abs(queen.column - square.column);
        const int down = std::abs(queen.row - square.row);
        return queen == square || (across != 0 && down != 0 && across != down);
    });
    return attackers;
}

std::string sayClash(Square first, Square second) {
    if (first.row == second.row)
        return say("The queens in columns %1 and %2 would attack each other along row %3.",
                   first.column + 1, second.column + 1, first.row + 1);
    return say("The queens in columns %1 and %2 (rows %3 and %4) would attack each other along a "
               "diagonal.",
               first.column + 1, second.column + 1, first.row + 1, second.row + 1);
}

Threats Threats::after(State state) {
    Threats threats;
    for (int column = 0, placed = countPlaced(state); column < placed; ++column)
        threats = threats.next(Rows{1} << rowIn(state, column));
    return threats;
}

} // namespace statewalk::queens
