#pragma once

#include "puzzles/tiles/solver/placements.h"

#include <memory>

namespace statewalk::tiles {

/// For every way that a pattern's tiles and the blank can stand: the fewest slides of those tiles
/// that bring them home. The other tiles slide for nothing, so separate patterns can be added up.
class PatternTable {
public:
    /// Where the pattern stands.
    struct Entry {
        CellSet filled = 0;
        Placements::Order order = 0;
        std::int16_t distance = 0;
    };

    PatternTable(std::shared_ptr<const Placements> placements, std::span<const int> homes,
                 int blankHome);

    /// `cells` says where each tile stands, in the order of the homes.
    [[nodiscard]] Entry lookUp(std::span<const int> cells, int gap) const;

    /// A slide whose distance is still that from before it.
    struct Pending {
        Entry entry;
        const std::uint64_t* word = nullptr;

        /// A slide changes the distance by exactly 1, and one bit of the new distance tells which
        /// way. So a search reads a single plane, which is small enough for the processor's cache.
        [[nodiscard]] int change() const {
            const unsigned bitIfFurther = (entry.distance + 1) >> 1;
            return 1 - 2 * static_cast<int>((*word >> entry.order % 64 ^ bitIfFurther) & 1);
        }
    };

    /// Sends for the table's word without waiting for it.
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
    /// For each room, a row with one bit for each order.
    using Plane = std::vector<Word>;

    [[nodiscard]] int bit(const Plane& plane, int room, unsigned order) const {
        return static_cast<int>(plane[room * wordsInRow_ + order / 64] >> order % 64 & 1);
    }
    [[nodiscard]] std::span<Word> row(Plane& plane, int room) const {
        return std::span(plane).subspan(room * wordsInRow_, wordsInRow_);
    }

    void record(int room, std::span<const Word> orders, unsigned distance);
    void spread(int room, std::span<const Word> orders, Plane& next) const;

    std::shared_ptr<const Placements> placements_;
    std::size_t wordsInRow_;
    std::array<Plane, 8> planes_; ///< plane n holds bit n of every distance; empty if all are 0
};

} // namespace statewalk::tiles
