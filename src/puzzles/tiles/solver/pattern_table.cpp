#include "puzzles/tiles/solver/pattern_table.h"

#include <algorithm>
#include <bit>

namespace statewalk::tiles {
namespace {

constexpr std::size_t mostOrders = 5040; // of seven tiles
constexpr int roomsBetweenPolls = 1024;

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

void exclude(std::span<std::uint64_t> bits, std::span<const std::uint64_t> others) {
    for (std::size_t i = 0; i < bits.size(); ++i)
        bits[i] &= ~others[i];
}

} // namespace

/// Breadth-first search from the goal, that handles all the orders of a room together.
///
/// It needs only two bits for an entry. Until an entry is closed, its bit in plane 1 says whether
/// it is in the frontier. Rooms at an odd and at an even distance take turns, so one level of the
/// frontier never mixes with the next.
PatternTable::PatternTable(std::shared_ptr<const Placements> placements, std::span<const int> homes,
                           int blankHome, const Poll& poll)
    : placements_(std::move(placements)), wordsInRow_((placements_->orders() + 63) / 64),
      homeRoom_(placements_->roomOf(setOf(homes), blankHome)) {
    Plane closed(placements_->rooms() * wordsInRow_);
    planes_[1] = closed;
    const int home = Placements::orderOf(homes);
    row(planes_[1], homeRoom_)[home / 64] = Word{1} << home % 64;

    std::vector<Word> frontier(wordsInRow_);
    for (unsigned distance = 0, roomsReached = 1; roomsReached > 0; ++distance) {
        roomsReached = 0;
        for (int room = 0; room < placements_->rooms(); ++room) {
            if (room % roomsBetweenPolls == 0) poll();
            if (parityOf(room) != distance % 2) continue;
            const std::span<Word> bits = row(planes_[1], room);
            const std::span<Word> known = row(closed, room);
            Word anyOpen = 0;
            for (std::size_t i = 0; i < wordsInRow_; ++i)
                anyOpen |= frontier[i] = bits[i] & ~known[i];
            if (anyOpen == 0) continue;
            ++roomsReached;
            if ((distance & 2) == 0) exclude(bits, frontier);
            include(known, frontier);
            if (keepsEveryPlane()) record(room, frontier, distance & ~3U); // the higher bits
            spread(room, frontier, closed);
        }
    }
}

void PatternTable::record(int room, std::span<const Word> orders, unsigned distance) {
    for (; distance != 0; distance &= distance - 1) {
        Plane& plane = planes_.at(std::countr_zero(distance));
        plane.resize(placements_->rooms() * wordsInRow_);
        include(row(plane, room), orders);
    }
}

void PatternTable::spread(int room, std::span<const Word> orders, Plane& closed) {
    std::array<Placements::Order, mostOrders> list;
    std::size_t count = 0;
    for (std::size_t i = 0; i < orders.size(); ++i)
        for (Word bits = orders[i]; bits != 0; bits &= bits - 1)
            list[count++] = i * 64 + std::countr_zero(bits);

    placements_->forEachDoor(room, [&](Placements::Door door) {
        std::array<Word, mostOrders / 64 + 1> reordered;
        std::span<const Word> arriving = orders;
        if (!placements_->keepsOrder(door)) {
            std::fill_n(reordered.begin(), orders.size(), 0);
            for (const Placements::Order before : std::span(list).first(count)) {
                const unsigned order = door.reordered[before];
                reordered[order / 64] |= Word{1} << order % 64;
            }
            arriving = reordered;
        }
        const std::span<Word> beyond = row(planes_[1], door.room);
        const std::span<Word> known = row(closed, door.room);
        for (std::size_t i = 0; i < beyond.size(); ++i)
            beyond[i] |= arriving[i] & ~known[i];
    });
}

PatternTable::Entry PatternTable::lookUp(std::span<const int> cells, int gap) const {
    Entry entry{setOf(cells), Placements::orderOf(cells)};
    const int room = placements_->roomOf(entry.filled, gap);
    unsigned distance = parityOf(room);
    for (std::size_t n = 1; n < planes_.size() && !planes_[n].empty(); ++n)
        distance |= bit(planes_[n], room, entry.order) << n;
    if (!keepsEveryPlane()) distance = stepsHome(room, entry.order, distance);
    entry.distance = static_cast<std::int16_t>(distance);
    return entry;
}

/// The two lowest bits of the distances tell which slides lead closer, so it follows those.
unsigned PatternTable::stepsHome(int room, unsigned order, unsigned lowBits) const {
    for (unsigned steps = 0;; ++steps) {
        const int bitIfCloser = static_cast<int>((lowBits - steps - 1) >> 1 & 1);
        std::optional<Placements::Door> closer;
        placements_->forEachDoor(room, [&](Placements::Door door) {
            if (bit(planes_[1], door.room, door.reordered[order]) == bitIfCloser) closer = door;
        });
        if (!closer) return steps;
        room = closer->room;
        order = closer->reordered[order];
    }
}

} // namespace statewalk::tiles
