#include "puzzles/tiles/solver/pattern_table.h"

#include <algorithm>
#include <bit>

namespace statewalk::tiles {
namespace {

CellSet setOf(std::span<const int> cells) {
    CellSet set = 0;
    for (const int cell : cells)
        set |= 1U << cell;
    return set;
}

void include(std::span<std::uint64_t> bits, std::span<const std::uint64_t> more) {
    for (std::size_t i = 0; i < bits.size(); ++i)
        bits[i] |= more[i];
}

} // namespace

/// Breadth-first search from the goal, that handles all the orders of a room together.
PatternTable::PatternTable(std::shared_ptr<const Placements> placements, std::span<const int> homes,
                           int blankHome)
    : placements_(std::move(placements)), wordsInRow_((placements_->orders() + 63) / 64) {
    Plane seen(placements_->rooms() * wordsInRow_);
    Plane frontier = seen;
    Plane next = seen;
    planes_[1] = seen;
    const int home = Placements::orderOf(homes);
    row(frontier, placements_->roomOf(setOf(homes), blankHome))[home / 64] = Word{1} << home % 64;

    for (unsigned distance = 0, roomsReached = 1; roomsReached > 0; ++distance) {
        roomsReached = 0;
        for (int room = 0; room < placements_->rooms(); ++room) {
            const std::span<Word> orders = row(frontier, room);
            const std::span<Word> known = row(seen, room);
            Word anyNew = 0;
            for (std::size_t i = 0; i < wordsInRow_; ++i)
                anyNew |= orders[i] &= ~known[i];
            if (anyNew == 0) continue;
            ++roomsReached;
            include(known, orders);
            record(room, orders, distance);
            spread(room, orders, next);
        }
        frontier.swap(next); // what is left in it has been seen, and so does no harm
    }
}

void PatternTable::record(int room, std::span<const Word> orders, unsigned distance) {
    for (; distance != 0; distance &= distance - 1) {
        Plane& plane = planes_.at(std::countr_zero(distance));
        plane.resize(placements_->rooms() * wordsInRow_);
        include(row(plane, room), orders);
    }
}

void PatternTable::spread(int room, std::span<const Word> orders, Plane& next) const {
    std::array<Placements::Order, 720> list; // six tiles have that many
    std::size_t count = 0;
    for (std::size_t i = 0; i < orders.size(); ++i)
        for (Word bits = orders[i]; bits != 0; bits &= bits - 1)
            list[count++] = i * 64 + std::countr_zero(bits);

    placements_->forEachDoor(room, [&](Placements::Door door) {
        const std::span<Word> beyond = row(next, door.room);
        if (placements_->keepsOrder(door)) return include(beyond, orders);
        for (const Placements::Order before : std::span(list).first(count)) {
            const unsigned order = door.reordered[before];
            beyond[order / 64] |= Word{1} << order % 64;
        }
    });
}

PatternTable::Entry PatternTable::lookUp(std::span<const int> cells, int gap) const {
    Entry entry{setOf(cells), Placements::orderOf(cells)};
    const int room = placements_->roomOf(entry.filled, gap);
    int distance = 0;
    for (std::size_t n = 0; n < planes_.size() && !planes_[n].empty(); ++n)
        distance |= bit(planes_[n], room, entry.order) << n;
    entry.distance = static_cast<std::int16_t>(distance);
    return entry;
}

} // namespace statewalk::tiles
