#pragma once

#include "search/core/name_order.h"
#include "search/core/node.h"

#include <array>
#include <memory>
#include <vector>

namespace statewalk {

/// Every node that a search has kept, and the newest node of each state.
/// It is flat, so that even millions of nodes are freed at once when a search is cancelled.
class NodeTable {
public:
    /// Whether a node is on the frontier, has been expanded, or left without being expanded.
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

    /// The newest node of a state, or noNode if the state has not been seen.
    [[nodiscard]] NodeId find(State state) const {
        const Slot slot = slots_[slotOf(state)];
        return slot == emptySlot ? noNode : slot & idMask_;
    }

    /// Starts fetching what find() will read.
    /// Unless it is inlined, g++ takes it for a function without effect, and drops the call.
    [[gnu::always_inline]] void expect(State state) const {
        __builtin_prefetch(&slots_[firstSlotOf(state)]);
    }

    NodeId add(const Node& node);

    /// The moves from the root to this node.
    [[nodiscard]] std::vector<Move> movesTo(NodeId id) const;

    /// Whether a state is on the path from the root to this node.
    [[nodiscard]] bool pathVisits(NodeId id, State state) const;
    /// Whether one node's path comes before another's in the alphabet.
    [[nodiscard]] bool pathIsBefore(NodeId one, NodeId other, const NameOrder& names) const;

    [[nodiscard]] std::size_t bytes() const {
        return blocks_.size() * sizeof(Block) + slots_.size() * sizeof(Slot);
    }

private:
    static constexpr NodeId blockSize = 4096;
    using Block = std::array<Entry, blockSize>;

    /// A node's id, with part of its hash in the bits that no id needs yet. That saves a visit to
    /// the entry for nearly every wrong slot.
    using Slot = std::uint32_t;
    static constexpr Slot emptySlot = ~Slot{0};

    [[nodiscard]] Slot tagOf(State state) const { return state.hash() & ~idMask_; }
    [[nodiscard]] std::size_t firstSlotOf(State state) const {
        return state.hash() >> 32 & idMask_;
    }

    [[nodiscard]] std::size_t slotOf(State state) const {
        const Slot tag = tagOf(state);
        for (std::size_t i = firstSlotOf(state);; i = (i + 1) & idMask_) {
            const Slot slot = slots_[i];
            if (slot == emptySlot ||
                ((slot & ~idMask_) == tag && (*this)[slot & idMask_].state == state))
                return i;
        }
    }

    void index(NodeId id);
    void grow();

    std::vector<std::unique_ptr<Block>> blocks_;
    NodeId size_ = 0;
    Slot idMask_ = 1023;
    std::vector<Slot> slots_ = std::vector<Slot>(idMask_ + 1, emptySlot);
};

} // namespace statewalk
