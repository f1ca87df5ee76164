#pragma once

#include "model/heuristic.h"
#include "puzzles/tiles/board.h"

#include <span>

namespace statewalk::tiles {

template <class Value>
using ByCellAndTile = std::array<std::array<Value, mostCells>, mostCells>;

/// Manhattan distance, plus 2 for each tile that must step out of its row or column.
///
/// A row or column is summed up as a code, which is one number in base 6 with a digit for each
/// cell. The digit is 0 for a tile that belongs in another line. Otherwise it is the place in this
/// line where the tile belongs, counted from 1.
class LinearConflict {
public:
    /// What a tile on one cell adds to the distance, and to the codes of its row and its column.
    struct Share {
        std::int16_t distance = 0;
        std::int16_t ofRow = 0;
        std::int16_t ofColumn = 0;
    };

    LinearConflict(Grid grid, State goal);

    double operator()(State state) const;
    /// Explains the detours alone.
    [[nodiscard]] std::vector<Heuristic::Term> explain(State state) const;

    [[nodiscard]] const Share& share(int cell, int tile) const { return shares_[cell][tile]; }
    /// The extra moves that a row or column needs, by its code.
    static std::span<const std::uint8_t> detours();

private:
    Grid grid_;
    ByCellAndTile<Share> shares_{};
};

} // namespace statewalk::tiles
