#include "search/core/frontier.h"
#include "search/core/search.h"

namespace statewalk {

Frontier::Frontier(const Search& search)
    : Frontier(search.probe, search.rules.tieBreak == TieBreak::LastIn) {
    byStateName_ = search.rules.tieBreak == TieBreak::ByName;
    if (byStateName_ || search.rules.tieBreak == TieBreak::Alphabetical)
        names_.emplace(search.puzzle);
}

std::size_t Frontier::bytes() const {
    constexpr std::size_t bytesPerQueue = 128;
    return seen_.bytes() + queues_.size() * bytesPerQueue + size_ * 2 * sizeof(NodeId) +
           (names_ ? names_->bytes() : 0);
}

void Frontier::add(Node& node) {
    node.id = seen_.add(node);
    std::vector<NodeId>& ids = queues_[node.rank].ids;
    ids.push_back(node.id);
    if (names_) std::ranges::push_heap(ids, laterInAlphabet(*names_));
    ++size_;
    probe_.note(node.parent == noNode ? Event::Start : Event::Add, node);
}

void Frontier::withdraw(NodeId id, Event why) {
    // It stays in its queue, and is passed over when its turn comes.
    if (seen_[id].place != NodeTable::Waiting) return;
    seen_[id].place = NodeTable::Withdrawn;
    --size_;
    probe_.note(why, node(id));
}

Rank Frontier::nextRank() {
    while (seen_[next()].place != NodeTable::Waiting)
        removeNext();
    return queues_.begin()->first;
}

Node Frontier::peek() {
    nextRank();
    return node(next());
}

Node Frontier::take() {
    const Rank rank = nextRank();
    Node taken = node(next());
    taken.rank = rank;
    removeNext();
    --size_;
    seen_[taken.id].place = NodeTable::Expanded;
    probe_.note(Event::Take, taken);
    return taken;
}

void Frontier::lookAhead(const SearchProblem& problem, std::vector<Step>& scratch) const {
    constexpr std::size_t fitsInCache = 1 << 20;
    constexpr std::size_t ahead = 4;
    if (seen_.bytes() < fitsInCache || queues_.empty() || lastInFirst_ || names_) return;
    const auto& [ids, first] = queues_.begin()->second;
    if (first + 2 * ahead >= ids.size()) return;
    __builtin_prefetch(&seen_[ids[first + 2 * ahead]]);
    const NodeTable::Entry& coming = seen_[ids[first + ahead]];
    if (coming.parent != noNode) __builtin_prefetch(&seen_[coming.parent]); // often a successor
    if (!problem.isReady(coming.state)) return;
    problem.successors(coming.state, scratch);
    for (const Step& step : scratch)
        seen_.expect(step.state);
}

std::span<const NodeId> Frontier::comingSoon() const {
    constexpr std::size_t batch = 128;
    if (queues_.empty()) return {};
    const auto& [ids, first] = queues_.begin()->second;
    const std::size_t count = std::min(batch, ids.size() - first);
    return std::span(ids).subspan(lastInFirst_ ? ids.size() - count : first, count);
}

void Frontier::prepare(const SearchProblem& problem, State state) const {
    std::vector<State> states{state};
    for (const NodeId id : comingSoon())
        states.push_back(seen_[id].state);
    problem.prepare(states);
}

void Frontier::prepareEstimates(const Search& search, const Node& taken) {
    std::vector<Step> all;
    const auto add = [&](NodeId id) {
        const auto index = static_cast<std::size_t>(id);
        if (index >= estimatedAhead_.size()) estimatedAhead_.resize(2 * index + 1);
        if (estimatedAhead_[index] || !search.puzzle.isReady(seen_[id].state)) return;
        estimatedAhead_[index] = true;
        std::ranges::copy(search.puzzle.stepsFrom(seen_[id].state), std::back_inserter(all));
    };
    add(taken.id);
    if (all.empty()) return;
    std::ranges::for_each(comingSoon(), add);
    search.prepareEstimatesOf(all);
}

Node Frontier::node(NodeId id) const {
    const NodeTable::Entry& entry = seen_[id];
    return {entry.state, id, entry.parent, entry.move, backward_, entry.g};
}

NodeId Frontier::next() const {
    const Queue& queue = queues_.begin()->second;
    return lastInFirst_ ? queue.ids.back() : queue.ids[queue.first];
}

void Frontier::removeNext() {
    Queue& queue = queues_.begin()->second;
    if (names_) std::ranges::pop_heap(queue.ids, laterInAlphabet(*names_));
    if (lastInFirst_ || names_)
        queue.ids.pop_back();
    else
        ++queue.first;
    if (queue.first == queue.ids.size()) queues_.erase(queues_.begin());
}

} // namespace statewalk
