#pragma once

#include "search/core/node_table.h"
#include "search/core/probe.h"

#include <map>
#include <tuple>

namespace statewalk {

struct Search;

/// The nodes that wait to be expanded, lowest rank first, with the table of all nodes seen. It
/// tells the probe whenever a node is added or removed.
class Frontier {
public:
    explicit Frontier(Probe& probe, bool lastInFirst = false, bool backward = false)
        : probe_(probe), lastInFirst_(lastInFirst), backward_(backward) {}
    /// A frontier that breaks ties as the search's rules say.
    explicit Frontier(const Search& search);

    [[nodiscard]] const NodeTable& seen() const { return seen_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const;

    /// Adds a node to the frontier, and sets its id.
    void add(Node& node);
    /// Takes a node out without expanding it, if it is still waiting.
    void withdraw(NodeId id, Event why = Event::Withdraw);

    /// The rank of the node that leaves next. None of these three suits an empty frontier.
    Rank nextRank();
    Node peek();
    Node take();

    /// Prefetches the data needed a few nodes from now, and changes nothing. A large search spends
    /// most of its time waiting for memory.
    void lookAhead(const SearchProblem& problem, std::vector<Step>& scratch) const;

    /// Lets the problem work out the successors of this state together with those of the states
    /// that will probably leave next.
    void prepare(const SearchProblem& problem, State state) const;
    /// Lets the heuristic work out its estimates for this node's successors, together with those
    /// for the successors of the nodes that will probably leave next.
    void prepareEstimates(const Search& search, const Node& taken);

    [[nodiscard]] Node node(NodeId id) const;

private:
    /// Nodes of equal rank, in the order in which they came. Ranks are few, so this is much
    /// faster than a heap. Only alphabetical ties make `ids` a heap.
    struct Queue {
        std::vector<NodeId> ids;
        std::size_t first = 0;
    };

    [[nodiscard]] NodeId next() const;
    /// Some of the nodes that will probably leave next.
    [[nodiscard]] std::span<const NodeId> comingSoon() const;
    void removeNext();
    [[nodiscard]] auto laterInAlphabet(const NameOrder& names) const {
        return [this, &names](NodeId one, NodeId other) {
            if (!byStateName_) return seen_.pathIsBefore(other, one, names);
            return std::tie(names.keyOfState(seen_[other].state), other) <
                   std::tie(names.keyOfState(seen_[one].state), one);
        };
    }

    Probe& probe_;
    bool lastInFirst_;
    bool backward_;
    std::optional<NameOrder> names_; ///< set if ties are broken alphabetically
    bool byStateName_ = false;       ///< and then by the states, instead of the paths
    NodeTable seen_;
    std::map<Rank, Queue> queues_;
    std::size_t size_ = 0;
    std::vector<bool> estimatedAhead_; ///< for each node, whether its successors were prepared
};

} // namespace statewalk
