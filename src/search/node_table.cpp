#include "search/node_table.h"

#include <algorithm>

namespace statewalk {

NodeId NodeTable::add(const Node& node) {
    if (size_ % blockSize == 0) blocks_.push_back(std::make_unique<Block>());
    if (size_ >= slots_.size() / 4 * 3) grow();
    const NodeId id = size_++;
    (*this)[id] = {node.state, node.g, node.parent, node.move, Waiting};
    slots_[slotOf(node.state)] = {id, shortHash(node.state)};
    return id;
}

std::vector<Move> NodeTable::movesTo(NodeId id) const {
    std::vector<Move> moves;
    for (; (*this)[id].parent != noNode; id = (*this)[id].parent)
        moves.push_back(Move{(*this)[id].move});
    std::ranges::reverse(moves);
    return moves;
}

void NodeTable::grow() {
    std::vector<Slot> larger(slots_.size() * 2);
    --shift_;
    for (const Slot& slot : slots_) {
        if (slot.id == noNode) continue;
        std::size_t i = slot.hash >> shift_;
        while (larger[i].id != noNode)
            i = (i + 1) & (larger.size() - 1);
        larger[i] = slot;
    }
    slots_ = std::move(larger);
}

} // namespace statewalk
