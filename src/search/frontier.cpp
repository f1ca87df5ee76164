#include "search/frontier.h"

namespace statewalk {

std::size_t Frontier::bytes() const {
    constexpr std::size_t bytesPerQueue = 128;
    return seen_.bytes() + queues_.size() * bytesPerQueue + size_ * 2 * sizeof(NodeId);
}

void Frontier::add(Node& node) {
    node.id = seen_.add(node);
    queues_[node.rank].ids.push_back(node.id);
    ++size_;
}

void Frontier::withdraw(NodeId id) {
    // It stays in its queue, and is passed over when its turn comes.
    if (seen_[id].place != NodeTable::Waiting) return;
    seen_[id].place = NodeTable::Withdrawn;
    --size_;
}

Rank Frontier::nextRank() {
    while (true) {
        const auto& [rank, queue] = *queues_.begin();
        if (seen_[queue.ids[queue.first]].place == NodeTable::Waiting) return rank;
        removeNext();
    }
}

Node Frontier::take() {
    const Rank rank = nextRank();
    const Queue& queue = queues_.begin()->second;
    const NodeId id = queue.ids[queue.first];
    removeNext();
    --size_;
    NodeTable::Entry& entry = seen_[id];
    entry.place = NodeTable::Expanded;
    return {entry.state, id, entry.parent, entry.move, entry.g, 0, rank};
}

void Frontier::removeNext() {
    Queue& queue = queues_.begin()->second;
    if (++queue.first == queue.ids.size()) queues_.erase(queues_.begin());
}

} // namespace statewalk
