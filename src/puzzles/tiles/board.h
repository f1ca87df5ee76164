#pragma once

#include "model/direction_words.h"
#include "model/state.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace statewalk::tiles {

constexpr int blank = 0;
constexpr int smallestSide = 2;
constexpr int largestSide = 5;
constexpr int mostCells = largestSide * largestSide;

/// The moves. Each names where the blank goes.
enum Direction : Move { Left, Up, Right, Down };

constexpr Move opposite(Move direction) {
    return (direction + 2) % 4;
}

/// The shape of a board. Cells are numbered row by row, from 0.
struct Grid {
    int rows = 3;
    int columns = 3;

    [[nodiscard]] int cells() const { return rows * columns; }
    [[nodiscard]] int rowOf(int cell) const { return cell / columns; }
    [[nodiscard]] int columnOf(int cell) const { return cell % columns; }
    [[nodiscard]] int distance(int from, int to) const;
    [[nodiscard]] std::optional<int> neighbour(int cell, Move direction) const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

/// An arrangement of tiles, together with the shape of its board.
struct Board {
    Grid grid;
    State state;

    friend bool operator==(const Board&, const Board&) = default;
};

// A state stores the tile in each cell, in five bits for each cell.

inline int tileAt(State state, int cell) {
    return state.field<5>(cell);
}

inline int cellOf(State state, int tile) {
    int cell = 0;
    while (tileAt(state, cell) != tile)
        ++cell;
    return cell;
}

inline State swapCells(State state, int first, int second) {
    return state.withField<5>(first, tileAt(state, second))
        .withField<5>(second, tileAt(state, first));
}

State pack(const std::vector<int>& tiles);
std::vector<int> unpack(Grid grid, State state);

State spiralGoal(Grid grid);
State blankLastGoal(Grid grid);
State blankFirstGoal(Grid grid);
/// The default goal: the original Prolog program's spiral on 3x3, and blank last on other sizes.
State defaultGoal(Grid grid);

} // namespace statewalk::tiles
