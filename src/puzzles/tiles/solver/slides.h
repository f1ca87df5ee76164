#pragma once

#include "puzzles/tiles/board.h"

#include <span>

namespace statewalk::tiles {

/// Stands for the last move of a board that no move has led to.
constexpr Move noMove = 4;

/// A move, and the cell of the tile that it slides.
struct Slide {
    std::uint8_t move = 0;
    std::uint8_t cell = 0;
};

/// Lists the slides that are possible, except the one that would undo the last move.
class Slides {
public:
    explicit Slides(Grid grid) {
        for (int gap = 0; gap < grid.cells(); ++gap)
            for (Move last = 0; last <= noMove; ++last)
                for (List& list = lists_[gap][last];
                     const std::uint8_t move : {Left, Up, Right, Down})
                    if (const auto cell = grid.neighbour(gap, move); cell && last != opposite(move))
                        list.slides[list.count++] = {move, static_cast<std::uint8_t>(*cell)};
    }

    [[nodiscard]] std::span<const Slide> from(int gap, Move last) const {
        return std::span(lists_[gap][last].slides).first(lists_[gap][last].count);
    }

private:
    struct List {
        std::array<Slide, 4> slides;
        std::size_t count = 0;
    };

    std::array<std::array<List, noMove + 1>, mostCells> lists_;
};

} // namespace statewalk::tiles
