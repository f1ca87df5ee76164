#include "search/core/node_table.h"

#include <algorithm>

namespace statewalk {

NodeId NodeTable::add(const Node& node) {
    if (size_ % blockSize == 0) blocks_.push_back(std::make_unique<Block>());
    if (size_ >= slots_.size() / 4 * 3) grow();
    const NodeId id = size_++;
    (*this)[id] = {node.state, node.g, node.parent, node.move, Waiting};
    index(id);
    return id;
}

std::vector<Move> NodeTable::movesTo(NodeId id) const {
    std::vector<Move> moves;
    for (; (*this)[id].parent != noNode; id = (*this)[id].parent)
        moves.push_back(Move{(*this)[id].move});
    std::ranges::reverse(moves);
    return moves;
}

void NodeTable::index(NodeId id) {
    const State state = (*this)[id].state;
    slots_[slotOf(state)] = tagOf(state) | id;
}

void NodeTable::grow() {
    constexpr NodeId ahead = 32;
    idMask_ = idMask_ * 2 + 1;
    slots_ = std::vector<Slot>(); // so that the old and the new are never held together
    slots_.resize(std::size_t{idMask_} + 1, emptySlot);
    for (NodeId id = 0; id < size_; ++id) {
        if (id + ahead < size_) expect((*this)[id + ahead].state);
        index(id);
    }
}

} // namespace statewalk
