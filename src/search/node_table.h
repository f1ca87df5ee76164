#pragma once

#include "search/node.h"

#include <array>
#include <memory>
#include <vector>

namespace statewalk {

/// Every node that a search has kept, and the newest node of each state.
/// It is flat, so that even millions of nodes are freed at once when a search is cancelled.
class NodeTable {
public:
    enum Place : std::uint8_t { Waiting, Expanded, Withdrawn };

    struct Entry {
        State state;
        double g;
        NodeId parent;
        Move move : 30;
        Place place : 2;
    };

    Entry& operator[](NodeId id) { return (*blocks_[id / blockSize])[id % blockSize]; }
    const Entry& operator[](NodeId id) const { return (*blocks_[id / blockSize])[id % blockSize]; }

    /// noNode for a state that is new.
    [[nodiscard]] NodeId find(State state) const { return slots_[slotOf(state)].id; }

    /// Starts fetching what find() will read.
    /// Unless it is inlined, g++ takes it for a function without effect, and drops the call.
    [[gnu::always_inline]] void expect(State state) const {
        __builtin_prefetch(&slots_[shortHash(state) >> shift_]);
    }

    NodeId add(const Node& node);

    /// The moves from the root to this node.
    [[nodiscard]] std::vector<Move> movesTo(NodeId id) const;

    [[nodiscard]] std::size_t bytes() const {
        return blocks_.size() * sizeof(Block) + slots_.size() * sizeof(Slot);
    }

private:
    static constexpr NodeId blockSize = 4096;
    using Block = std::array<Entry, blockSize>;

    /// Holding part of the hash saves a visit to the entry for nearly every wrong slot.
    struct Slot {
        NodeId id = noNode;
        std::uint32_t hash = 0;
    };

    static std::uint32_t shortHash(State state) { return state.hash() >> 32; }

    [[nodiscard]] std::size_t slotOf(State state) const {
        const std::uint32_t hash = shortHash(state);
        for (std::size_t i = hash >> shift_;; i = (i + 1) & (slots_.size() - 1)) {
            const Slot& slot = slots_[i];
            if (slot.id == noNode || (slot.hash == hash && (*this)[slot.id].state == state))
                return i;
        }
    }

    void grow();

    std::vector<std::unique_ptr<Block>> blocks_;
    NodeId size_ = 0;
    int shift_ = 32 - 10;
    std::vector<Slot> slots_ = std::vector<Slot>(1 << 10);
};

} // namespace statewalk
