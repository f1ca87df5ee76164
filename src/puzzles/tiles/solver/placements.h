#pragma once

#include "puzzles/tiles/board.h"

#include <functional>
#include <span>

namespace statewalk::tiles {

/// One bit a cell.
using CellSet = std::uint32_t;

/// Numbers the ways in which a few tiles, a pattern, can stand on a board. A way has two parts:
///  - its room: the cells that the tiles fill, and which of the areas between them holds the blank;
///  - its order: which tile comes first, second and so on, row by row.
/// A slide to the left or right changes only the room.
class Placements {
public:
    static constexpr int mostTiles = 6;
    using Order = std::uint16_t;

    /// What a slide does.
    struct Door {
        int room = 0;
        const Order* reordered = nullptr; ///< the new order, by the old
    };

    Placements(Grid grid, int tiles);

    [[nodiscard]] int rooms() const { return static_cast<int>(rooms_.size()); }
    [[nodiscard]] int orders() const { return orders_; }

    [[nodiscard]] int roomOf(CellSet filled, int gap) const { return spotsOf(filled)[gap].room; }
    /// `cells` says where each of the tiles stands.
    [[nodiscard]] static Order orderOf(std::span<const int> cells);

    /// For the slide from one cell to the next, after which the tiles stand on `filled`.
    [[nodiscard]] Door door(CellSet filled, int from, int to) const {
        const Spot* spots = spotsOf(filled);
        return {spots[from].room,
                reordering(spots[from].tilesBefore - (to < from ? 1 : 0), spots[to].tilesBefore)};
    }
    /// Visits every slide that can be made from a room.
    void forEachDoor(int room, const std::function<void(Door)>& visit) const;
    [[nodiscard]] bool keepsOrder(Door door) const { return door.reordered == reordering(0, 0); }

private:
    /// A cell, seen from one set of filled cells.
    struct Spot {
        int room : 24; ///< with the blank here
        int tilesBefore : 8;
    };

    struct Room {
        CellSet filled = 0;
        CellSet area = 0;
    };

    [[nodiscard]] const Spot* spotsOf(CellSet filled) const {
        return &spots_[firstSpotByHigh_[filled >> lowCells] +
                       firstSpotByLow_[filled % (1U << lowCells)]];
    }
    /// For the tile at one place in the order, that goes to another.
    [[nodiscard]] const Order* reordering(int from, int to) const {
        return &reordered_[reorderingAt_[from][to]];
    }

    void listRooms(CellSet filled);
    [[nodiscard]] CellSet withNeighbours(CellSet cells) const;
    void listReorderings();

    /// Sets are numbered by their two halves, which takes two small tables and not a huge one.
    static constexpr int lowCells = 8;

    Grid grid_;
    int tiles_;
    int orders_ = 0;
    CellSet firstColumn_ = 0;
    std::vector<int> firstSpotByHigh_;
    std::array<int, 1U << lowCells> firstSpotByLow_{};
    std::vector<Spot> spots_;
    std::vector<Room> rooms_;
    std::array<std::array<int, mostTiles>, mostTiles> reorderingAt_{};
    std::vector<Order> reordered_;
};

} // namespace statewalk::tiles
