#include "search/core/node_table.h"

#include <algorithm>
#include <utility>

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

bool NodeTable::pathVisits(NodeId id, State state) const {
    while (id != noNode && (*this)[id].state != state)
        id = (*this)[id].parent;
    return id != noNode;
}

bool NodeTable::pathIsBefore(NodeId one, NodeId other, const NameOrder& names) const {
    // A child's id is higher than its parent's, so climbing from the higher id finds where the two
    // paths part.
    NodeId oneBranch = noNode;
    NodeId otherBranch = noNode;
    while (one != other) {
        if (one > other)
            oneBranch = std::exchange(one, (*this)[one].parent);
        else
            otherBranch = std::exchange(other, (*this)[other].parent);
    }
    if (oneBranch == noNode || otherBranch == noNode) return otherBranch != noNode;
    const Move oneMove = (*this)[oneBranch].move;
    const Move otherMove = (*this)[otherBranch].move;
    return oneMove == otherMove ? oneBranch < otherBranch : names.isBefore(oneMove, otherMove);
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
