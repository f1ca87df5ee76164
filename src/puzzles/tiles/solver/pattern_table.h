#pragma once

#include "puzzles/tiles/solver/placements.h"
#include "puzzles/tiles/solver/side_by_side.h"

#include <memory>

namespace statewalk::tiles {

/// A pattern database. For every placement of a pattern's tiles and the blank, it holds the fewest
/// slides of those tiles that bring them to their goal cells. Slides of other tiles cost nothing,
/// so the values of separate patterns can be added up.
class PatternTable {
public:
    /// One placement of the pattern's tiles, and its distance from the goal.
    struct Entry {
        CellSet filled = 0;
        Placements::Order order = 0;
        std::int16_t distance = 0;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    PatternTable(
        std::shared_ptr<const Placements> placements, std::span<const int> homes, int blankHome,
        const Poll& poll = [] {});

    /// Finds the entry for a placement. `cells` gives each tile's cell, in the order of the
    /// constructor's `homes`. `gap` is the blank's cell.
    [[nodiscard]] Entry lookUp(std::span<const int> cells, int gap) const;

    /// An unfinished look-up after a slide. Its entry still holds the distance from before the
    /// slide.
    struct Pending {
        Entry entry;
        const std::uint64_t* word = nullptr;

        /// The change in distance, which is always 1 or -1. One bit of the new distance tells
        /// which. So a search reads a single bit plane, which is small enough for the processor's
        /// cache.
        [[nodiscard]] int change() const {
            const unsigned bitIfFurther = (entry.distance + 1) >> 1;
            return 1 - 2 * static_cast<int>((*word >> entry.order % 64 ^ bitIfFurther) & 1);
        }
    };

    /// Starts the look-up for a slide. It prefetches the table's word, and does not wait for it.
    [[nodiscard]] Pending slide(Entry entry, int from, int to) const {
        const CellSet filled = entry.filled ^ 1U << from ^ 1U << to;
        const Placements::Door door = placements_->door(filled, from, to);
        const Placements::Order order = door.reordered[entry.order];
        const Word* word = &planes_[1][door.room * wordsInRow_ + order / 64];
        __builtin_prefetch(word);
        return {{filled, order, entry.distance}, word};
    }

private:
    using Word = std::uint64_t;
    /// One bit of every distance. It has a row for each room, with a bit for each order. Placements
    /// explains rooms and orders.
    using Plane = std::vector<Word>;

    [[nodiscard]] int bit(const Plane& plane, int room, unsigned order) const {
        return static_cast<int>(plane[room * wordsInRow_ + order / 64] >> order % 64 & 1);
    }
    [[nodiscard]] std::span<Word> row(Plane& plane, int room) const {
        return std::span(plane).subspan(room * wordsInRow_, wordsInRow_);
    }

    /// A large table keeps only plane 1, which is all that a search reads.
    [[nodiscard]] bool keepsEveryPlane() const { return placements_->orders() <= 720; }
    [[nodiscard]] unsigned stepsHome(int room, unsigned order, unsigned lowBits) const;
    /// Bit 0 of the distance, which is the same for a whole room and so needs no plane.
    [[nodiscard]] unsigned parityOf(int room) const {
        return placements_->isOdd(room) != placements_->isOdd(homeRoom_) ? 1 : 0;
    }

    void record(int room, std::span<const Word> orders, unsigned distance);
    void spread(int room, std::span<const Word> orders, Plane& closed);

    std::shared_ptr<const Placements> placements_;
    std::size_t wordsInRow_;
    int homeRoom_;
    /// Plane n holds bit n of every distance. It is empty if they are all 0, or are not kept.
    std::array<Plane, 8> planes_;
};

} // namespace statewalk::tiles
