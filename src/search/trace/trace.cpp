#include "search/trace/trace.h"

#include "search/algorithms/catalog.h"
#include "search/core/duplicate_rule.h"
#include "search/trace/order.h"

#include <array>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

namespace statewalk {

class Trace::Recorder final : public Observer {
public:
    Recorder(Trace& trace, std::size_t cap) : trace_(trace), cap_(cap) {}

    void notice(Event event, const Node& node) override {
        // Stop between expansions, so that the last one recorded is whole.
        trace_.capped_ = trace_.capped_ || (event == Event::Take && trace_.nodes_.size() >= cap_);
        if (trace_.capped_) return;
        now_.event = event;
        now_.node = record(event, node, trace_.length() + 1);
        trace_.events_.push_back(now_);
        trace_.rounds_.back().end = static_cast<int>(trace_.nodes_.size());
        const OrderRule::Change change = orderRule_.after(event, node);
        if (change == OrderRule::Change::AddNode)
            trace_.order_.push_back({now_.node, trace_.length()});
        if (change == OrderRule::Change::RemoveLast) trace_.order_.pop_back();
    }

private:
    int record(Event event, const Node& node, int cursor) {
        switch (event) {
        case Event::Restart:
            now_.frontier = 0;
            trace_.rounds_.push_back({cursor, trace_.rounds_.back().end, 0, node.rank.first});
            return none;
        case Event::Start:
        case Event::Add:
        case Event::Skip:
        case Event::CutOff: return create(event, node, cursor);
        default: update(event, indexOf(node.id, node.backward), cursor);
        }
        return indexOf(node.id, node.backward);
    }

    int create(Event event, const Node& node, int cursor) {
        Entry entry{node.state, node.rank, node.g, trace_.heuristic_.estimate(node.state)};
        entry.move = node.move;
        entry.born = cursor;
        entry.backward = node.backward;
        if (event != Event::Start) {
            entry.parent = indexOf(node.parent, node.backward);
            entry.depth = trace_.nodes_[entry.parent].depth + 1;
            ++now_.generated;
        }
        const int index = static_cast<int>(trace_.nodes_.size());
        if (event == Event::Skip || event == Event::CutOff) {
            entry.left = cursor;
            entry.fate = event == Event::Skip ? Role::Duplicate : Role::CutOff;
        } else {
            indexOf(node.id, node.backward) = index;
            ++now_.frontier;
        }
        trace_.nodes_.push_back(entry);
        return index;
    }

    void update(Event event, int index, int cursor) {
        Entry& entry = trace_.nodes_[index];
        const bool duplicate = event == Event::Withdraw || event == Event::Discard;
        const bool leaves = duplicate || event == Event::Take || event == Event::Drop;
        if (leaves && entry.left == never) {
            entry.left = cursor;
            --now_.frontier;
        }
        if (duplicate) entry.fate = Role::Duplicate;
        if (event == Event::Drop) entry.dropped = cursor;
        if (event == Event::Expand) ++now_.expanded;
        if (event == Event::Found)
            for (int onPath = index; onPath != none; onPath = trace_.nodes_[onPath].parent)
                trace_.nodes_[onPath].solved = cursor;
    }

    int& indexOf(NodeId id, bool backward) {
        std::vector<int>& indices = indices_[backward ? 1 : 0];
        if (id >= indices.size()) indices.resize(id + 1, none);
        return indices[id];
    }

    Trace& trace_;
    std::size_t cap_;
    EventRecord now_;
    OrderRule orderRule_;
    std::array<std::vector<int>, 2> indices_; ///< by the algorithm's own ids, for each direction
};

Trace::Trace(PuzzlePtr puzzle, SolveOptions options, std::size_t cap)
    : puzzle_(std::move(puzzle)), algorithm_(&findAlgorithm(options.algorithm)),
      heuristic_(heuristicFor(*algorithm_, *puzzle_, options.heuristic)),
      rules_(algorithm_->inForce(options.rules)) {
    algorithm_ = &algorithm_->under(rules_);
    Recorder recorder(*this, cap);
    options.observer = &recorder;
    outcome_ = solve(*puzzle_, options);
    queueUp();
    endVisits();
    markNeedless();
    chooseDecimals();
}

void Trace::endVisits() {
    for (std::size_t i = 0; i < order_.size(); ++i) {
        const int nextBegins = i + 1 < order_.size() ? order_[i + 1].begins : never;
        order_[i].ends = std::min(wholeExpansionFrom(order_[i].begins - 1, 1), nextBegins - 1);
    }
}

int Trace::visitsBegunBy(int cursor) const {
    return static_cast<int>(std::ranges::upper_bound(order_, cursor, {}, &Visit::begins) -
                            order_.begin());
}

/// Numbers the nodes as a walk round the tree meets them, if it takes children by name.
std::vector<int> Trace::placesInAlphabet() const {
    const NameOrder names(*puzzle_);
    const int count = static_cast<int>(nodes_.size());
    std::vector<int> sizes(count, 1); // of each node's subtree
    for (int node = count - 1; node >= 0; --node)
        if (nodes_[node].parent != none) sizes[nodes_[node].parent] += sizes[node];
    std::vector<int> byName(count);
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::stable_sort(byName, [&](int one, int other) {
        const Entry& a = nodes_[one];
        const Entry& b = nodes_[other];
        if (a.parent != b.parent) return a.parent < b.parent;
        return a.parent != none && names.isBefore(a.move, b.move);
    });
    std::vector<int> places(count);
    std::vector<int> used(count, 1); // how much of each subtree has been numbered
    for (const int node : byName)
        if (const int parent = nodes_[node].parent; parent != none)
            places[node] = places[parent] + std::exchange(used[parent], used[parent] + sizes[node]);
    return places;
}

/// Numbers the nodes by the names of their states, and then by their age.
std::vector<int> Trace::placesByName() const {
    const NameOrder names(*puzzle_);
    std::vector<int> byName(nodes_.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::stable_sort(byName, {}, [&](int node) {
        return std::string_view(names.keyOfState(nodes_[node].state));
    });
    std::vector<int> places(nodes_.size());
    for (int place = 0; const int node : byName)
        places[node] = place++;
    return places;
}

void Trace::markNeedless() {
    if (!DuplicateRule::of(Revisit::Never, rules_).dropsExpanded) return;
    std::unordered_map<State, int> takenAt;
    for (const Visit& visit : order_)
        takenAt.try_emplace(nodes_[visit.node].state, visit.begins);
    for (Entry& entry : nodes_)
        if (const auto taken = takenAt.find(entry.state); taken != takenAt.end())
            entry.needless = taken->second;
}

void Trace::chooseDecimals() {
    const auto isWhole = [](double number) { return number == std::floor(number); };
    const auto needsNone = [&](const Entry& entry) { return isWhole(entry.g) && isWhole(entry.h); };
    if (isWhole(weight()) && std::ranges::all_of(nodes_, needsNone)) return;

    const auto tellApart = [this](const auto& numberOf) {
        std::vector<double> numbers(nodes_.size());
        std::ranges::transform(nodes_, numbers.begin(), numberOf);
        decimals_ = decimalsToTellApart(std::move(numbers), decimals_);
    };
    tellApart([](const Entry& entry) { return entry.g; });
    tellApart([](const Entry& entry) { return entry.h; });
    // Pupils work out f from a rounded g and a rounded h, so the errors of both must fit in a gap.
    if (algorithm_->usesF())
        tellApart([w = weight()](const Entry& entry) { return (entry.g + w * entry.h) / (1 + w); });
}

void Trace::queueUp() {
    for (int node = 0; const Entry& entry : nodes_)
        queue_.push_back({node++, entry.born, entry.left == entry.born ? 0 : entry.left});
    const int arrivalSign = rules_.tieBreak == TieBreak::LastIn ? -1 : 1;
    std::vector<int> places;
    if (rules_.tieBreak == TieBreak::Alphabetical) places = placesInAlphabet();
    if (rules_.tieBreak == TieBreak::ByName) places = placesByName();
    for (const Round& round : rounds_) {
        const auto stays = std::span(queue_).subspan(round.first, round.end - round.first);
        std::ranges::sort(stays, {}, [&](const Stay& stay) {
            return std::pair(nodes_[stay.node].rank,
                             places.empty() ? arrivalSign * stay.node : places[stay.node]);
        });
        for (int latest = 0; Stay& stay : stays)
            stay.allLeft = latest = std::max(latest, stay.left);
        for (int earliest = never; Stay& stay : stays)
            stay.firstBorn = earliest = std::min(earliest, stay.born);
    }
}

const Trace::Round& Trace::roundAt(int cursor) const {
    return *(std::ranges::upper_bound(rounds_, cursor, {}, &Round::begins) - 1);
}

int Trace::nodesBornBy(int cursor) const {
    return static_cast<int>(std::ranges::upper_bound(nodes_, cursor, {}, &Entry::born) -
                            nodes_.begin());
}

std::vector<int> Trace::frontierAt(int cursor, std::size_t most) const {
    std::vector<int> order;
    const Round& round = roundAt(cursor);
    const auto stays = std::span(queue_).subspan(round.first, round.end - round.first);
    const auto isOutOfReach = [cursor](const Stay& stay) {
        return stay.allLeft <= cursor || stay.firstBorn > cursor;
    };
    for (auto stay = std::ranges::partition_point(stays, isOutOfReach);
         stay != stays.end() && order.size() < most; ++stay)
        if (stay->born <= cursor && cursor < stay->left) order.push_back(stay->node);
    return order;
}

int Trace::wholeExpansionFrom(int cursor, int direction) const {
    do
        cursor += direction;
    while (cursor > 0 && cursor < length() && events_[cursor].event != Event::Take &&
           events_[cursor].event != Event::Restart && events_[cursor].event != Event::Discard);
    return std::clamp(cursor, 0, length());
}

Path Trace::pathOf(int node) const {
    const bool backward = nodes_[node].backward;
    std::vector<Move> moves;
    for (int step = node; nodes_[step].parent != none; step = nodes_[step].parent)
        moves.push_back(nodes_[step].move);
    if (backward) return puzzle_->startingAt(nodes_[node].state)->follow(moves);
    std::ranges::reverse(moves);
    return puzzle_->follow(moves);
}

double Trace::f(int node) const {
    return nodes_[node].g + weight() * nodes_[node].h;
}

double Trace::weight() const {
    return algorithm_->takes(Switch::Weight) ? rules_.weight : 1;
}

} // namespace statewalk
