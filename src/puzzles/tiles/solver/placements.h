#pragma once

#include "puzzles/tiles/board.h"

#include <bit>
#include <functional>
#include <span>

namespace statewalk::tiles {

/// A set of cells, with one bit for each cell.
using CellSet = std::uint32_t;

/// Numbers the ways in which a few tiles, a pattern, can stand on a board. A way has two parts:
///  - its room: the cells that the tiles fill, and which of the areas between them holds the blank;
///  - its order: which tile comes first, second and so on, row by row.
/// A slide to the left or right changes only the room.
class Placements {
public:
    static constexpr int mostTiles = 7;
    using Order = std::uint16_t;

    /// The effect of a slide: the new room, and how the tiles' order changes.
    struct Door {
        int room = 0;
        const Order* reordered = nullptr; ///< the new order, indexed by the old order
    };

    Placements(Grid grid, int tiles);

    [[nodiscard]] int rooms() const { return static_cast<int>(rooms_.size()); }
    [[nodiscard]] int orders() const { return orders_; }

    [[nodiscard]] int roomOf(CellSet filled, int gap) const { return spotsOf(filled)[gap].room; }
    /// Whether the tiles stand on an odd number of a chessboard's black cells. Every slide changes
    /// it.
    [[nodiscard]] bool isOdd(int room) const {
        return std::popcount(rooms_[room].filled & blackCells_) % 2 != 0;
    }
    /// The number of the order in which tiles stand. `cells` gives each tile's cell.
    [[nodiscard]] static Order orderOf(std::span<const int> cells);

    /// The effect of sliding a tile between two neighbouring cells. `filled` is the set of the
    /// tiles' cells after the slide.
    [[nodiscard]] Door door(CellSet filled, int from, int to) const {
        const Spot* spots = spotsOf(filled);
        return {spots[from].room,
                reordering(spots[from].tilesBefore - (to < from ? 1 : 0), spots[to].tilesBefore)};
    }
    /// Visits every slide that can be made from a room.
    void forEachDoor(int room, const std::function<void(Door)>& visit) const;
    [[nodiscard]] bool keepsOrder(Door door) const { return door.reordered == reordering(0, 0); }

private:
    /// What is known about one cell, for one set of filled cells.
    struct Spot {
        int room : 24; ///< the room when the blank is in this cell
        int tilesBefore : 8;
    };

    /// The cells that the tiles fill, and the free area that holds the blank.
    struct Room {
        CellSet filled = 0;
        CellSet area = 0;
    };

    [[nodiscard]] const Spot* spotsOf(CellSet filled) const {
        return &spots_[firstSpotByHigh_[filled >> lowCells] +
                       firstSpotByLow_[filled % (1U << lowCells)]];
    }
    /// The table of new orders for when the tile at index `from` in the order moves to index `to`.
    [[nodiscard]] const Order* reordering(int from, int to) const {
        return &reordered_[reorderingAt_[from][to]];
    }

    void listRooms(CellSet filled);
    [[nodiscard]] CellSet withNeighbours(CellSet cells) const;
    void listReorderings();

    /// The number of cells in the low part of a CellSet. Looking up the low and high parts
    /// separately needs two small tables instead of a huge one.
    static constexpr int lowCells = 8;

    Grid grid_;
    int tiles_;
    int orders_ = 0;
    CellSet firstColumn_ = 0;
    CellSet blackCells_ = 0;
    std::vector<int> firstSpotByHigh_;
    std::array<int, 1U << lowCells> firstSpotByLow_{};
    std::vector<Spot> spots_;
    std::vector<Room> rooms_;
    std::array<std::array<int, mostTiles>, mostTiles> reorderingAt_{};
    std::vector<Order> reordered_;
};

} // namespace statewalk::tiles
