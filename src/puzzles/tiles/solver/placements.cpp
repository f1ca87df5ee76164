#include "puzzles/tiles/solver/placements.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace statewalk::tiles {
namespace {

/// The next larger number with as many bits set.
CellSet nextSet(CellSet set) {
    const CellSet carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + std::countr_zero(set));
}

} // namespace

Placements::Placements(Grid grid, int tiles)
    : grid_(grid), tiles_(tiles), firstSpotByHigh_((1U << grid.cells() >> lowCells) + 1, -1) {
    for (int row = 0; row < grid.rows; ++row)
        firstColumn_ |= 1U << row * grid.columns;
    for (int cell = 0; cell < grid.cells(); ++cell)
        blackCells_ |= grid.distance(0, cell) % 2U << cell;
    for (CellSet filled = (1U << tiles) - 1; filled < 1U << grid.cells();
         filled = nextSet(filled)) {
        const int first = static_cast<int>(spots_.size());
        int& byHigh = firstSpotByHigh_[filled >> lowCells];
        if (byHigh < 0) byHigh = first;
        firstSpotByLow_[filled % (1U << lowCells)] = first - byHigh;
        listRooms(filled);
    }
    listReorderings();
}

Placements::Order Placements::orderOf(std::span<const int> cells) {
    std::size_t rank = 0; // in dictionary order
    for (std::size_t i = 0; i < cells.size(); ++i)
        rank = rank * (cells.size() - i) +
               std::ranges::count_if(cells.subspan(i), [&](int later) { return later < cells[i]; });
    return static_cast<Order>(rank);
}

CellSet Placements::withNeighbours(CellSet cells) const {
    const CellSet sideways = (cells << 1 & ~firstColumn_) | (cells & ~firstColumn_) >> 1;
    return (cells | sideways | cells << grid_.columns | cells >> grid_.columns) &
           ((1U << grid_.cells()) - 1);
}

void Placements::listRooms(CellSet filled) {
    const int firstRoom = rooms();
    for (int cell = 0, tilesBefore = 0; cell < grid_.cells(); ++cell) {
        if (filled >> cell & 1) {
            spots_.push_back({0, tilesBefore++});
            continue;
        }
        int room = firstRoom;
        while (room < rooms() && !(rooms_[room].area >> cell & 1))
            ++room;
        if (room == rooms()) {
            CellSet area = 0;
            for (CellSet wider = 1U << cell; wider != area; wider = withNeighbours(area) & ~filled)
                area = wider;
            rooms_.push_back({filled, area});
        }
        spots_.push_back({room, tilesBefore});
    }
}

void Placements::forEachDoor(int room, const std::function<void(Door)>& visit) const {
    const auto [filled, area] = rooms_[room];
    for (CellSet tiles = filled; tiles != 0; tiles &= tiles - 1) {
        const int from = std::countr_zero(tiles);
        for (CellSet gaps = withNeighbours(1U << from) & area; gaps != 0; gaps &= gaps - 1) {
            const int to = std::countr_zero(gaps);
            visit(door(filled ^ 1U << from ^ 1U << to, from, to));
        }
    }
}

void Placements::listReorderings() {
    std::vector<int> places(tiles_); // of each tile, in the order
    std::iota(places.begin(), places.end(), 0);
    const auto addTable = [&](int from, int to) {
        std::vector<int> moved(tiles_);
        do {
            std::ranges::transform(places, moved.begin(), [&](int place) {
                return place == from ? to : place - (place > from) + (place - (place > from) >= to);
            });
            reordered_.push_back(orderOf(moved));
        } while (std::ranges::next_permutation(places).found);
    };
    addTable(0, 0); // every slide that passes no tile shares this one
    orders_ = static_cast<int>(reordered_.size());
    for (int from = 0; from < tiles_; ++from) {
        for (int to = 0; to < tiles_; ++to) {
            if (from == to || std::abs(from - to) >= grid_.columns) continue;
            reorderingAt_[from][to] = static_cast<int>(reordered_.size());
            addTable(from, to);
        }
    }
}

} // namespace statewalk::tiles
