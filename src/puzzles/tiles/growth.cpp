#include "puzzles/tiles/growth.h"

#include "text/message.h"

namespace statewalk::tiles {

double solvableBoards(Grid grid) {
    double arrangements = 1;
    for (int count = 2; count <= grid.cells(); ++count)
        arrangements *= count;
    return arrangements / 2;
}

Growth growthBySize(Grid current) {
    Growth growth{.sizeTitle = say("Board"),
                  .lesson = say("Each new square multiplies the number of states, yet the rule "
                                "stays the same.")};
    for (int rows = smallestSide; rows <= largestSide; ++rows)
        for (int columns = rows; columns <= largestSide; ++columns) {
            const Grid grid{rows, columns};
            // The blank is equally often in each cell, and can cross each border both ways.
            const int borders = rows * (columns - 1) + columns * (rows - 1);
            growth.rows.push_back({.size = say("%1×%2", rows, columns),
                                   .states = solvableBoards(grid),
                                   .moves = solvableBoards(grid) / grid.cells() * 2 * borders,
                                   .current = current == grid || current == Grid{columns, rows}});
        }
    return growth;
}

} // namespace statewalk::tiles
