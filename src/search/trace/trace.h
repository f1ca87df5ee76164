#pragma once

#include "search/core/algorithm.h"
#include "search/solve.h"
#include "text/numbers.h"

namespace statewalk {

/// A recorded search. A cursor counts the events that have happened, and the tree, the frontier
/// and the counters are all functions of it; so a search can be stepped, rewound and scrubbed.
class Trace {
public:
    static constexpr int none = -1;
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr std::size_t defaultCap = 200'000;

    /// A recorded node. `born`, `left`, `dropped` and `solved` are the cursors at which it is
    /// generated, leaves the frontier, is given up, and is found to be on the solution.
    struct Entry {
        State state;
        Rank rank;
        double g = 0;
        double h = 0;
        int parent = none;
        int depth = 0;
        Move move = 0;
        int born = 0;
        int left = never;
        int dropped = never;
        int solved = never;
        Role fate = Role::Expanded; ///< once it has left the frontier
        bool backward = false;
        /// The cursor from which it waits only to be dropped, since its state has been expanded.
        int needless = never;
    };

    /// An event, and the counts just after it.
    struct EventRecord {
        Event event = Event::Start;
        int node = none;
        int expanded = 0;
        int generated = 0;
        int frontier = 0;
    };

    /// The nodes from `first` up to `end` are one tree. A deepening search grows several.
    struct Round {
        int begins = 0; ///< a cursor
        int first = 0;
        int end = 0;
        double bound = 0;
    };

    /// One entry of the search's order, as OrderRule defines it.
    struct Visit {
        int node = none;
        int begins = 0; ///< the cursor just after the node is taken
        int ends = 0;   ///< the cursor at which the search has finished with it
    };

    /// Runs a named algorithm. Past `cap` nodes the search goes on unrecorded.
    /// Throws InputError as solve() does.
    Trace(PuzzlePtr puzzle, SolveOptions options, std::size_t cap = defaultCap);

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    [[nodiscard]] const Algorithm& algorithm() const { return *algorithm_; }
    [[nodiscard]] const Heuristic& heuristic() const { return heuristic_; }
    [[nodiscard]] const SearchRules& rules() const { return rules_; }
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    [[nodiscard]] bool capped() const { return capped_; }
    /// Makes capped() true, for a recording that was cut short while the search goes on.
    void markAsCapped() { capped_ = true; }
    [[nodiscard]] const std::vector<Entry>& nodes() const { return nodes_; }
    /// The nodes in the order in which they were taken from the frontier, with the goal last.
    [[nodiscard]] const std::vector<Visit>& order() const { return order_; }
    /// How many entries of order() have begun by that cursor.
    [[nodiscard]] int visitsBegunBy(int cursor) const;
    [[nodiscard]] int length() const { return static_cast<int>(events_.size()); }

    /// The record of the last event before the cursor. At cursor 0, its node is `none`.
    [[nodiscard]] EventRecord at(int cursor) const {
        return cursor > 0 ? events_[cursor - 1] : EventRecord{};
    }
    /// The round that the cursor is in. Its `end` covers the whole round, even nodes yet to come.
    [[nodiscard]] const Round& roundAt(int cursor) const;
    [[nodiscard]] int nodesBornBy(int cursor) const;
    [[nodiscard]] Role role(int node, int cursor) const {
        const Entry& entry = nodes_[node];
        if (cursor < entry.born) return Role::Unborn;
        if (cursor >= entry.solved) return Role::Solution;
        if (cursor < entry.left) return Role::Frontier;
        return cursor >= entry.dropped ? Role::CutOff : entry.fate;
    }

    /// The first `most` nodes of the frontier, in the order in which they will leave.
    [[nodiscard]] std::vector<int> frontierAt(int cursor, std::size_t most) const;
    /// The next cursor, in that direction, at which an expansion, or the dropping of a duplicate,
    /// has just ended.
    [[nodiscard]] int wholeExpansionFrom(int cursor, int direction) const;
    /// From the start to the node; in the backward half, from the node to the goal.
    [[nodiscard]] Path pathOf(int node) const;
    /// g + h, weighted where the algorithm weights it.
    [[nodiscard]] double f(int node) const;
    /// The weight of h in f.
    [[nodiscard]] double weight() const;

    /// The decimal places needed to tell apart any two g, any two h and any two f of this search.
    [[nodiscard]] int decimals() const { return decimals_; }
    /// A g, h or f, as every view shows it.
    [[nodiscard]] std::string write(double number) const { return writeFigure(number, decimals_); }

private:
    class Recorder;

    /// A node's time on the frontier.
    struct Stay {
        int node;
        int born;
        int left;
        int allLeft = 0;   ///< by then this and every node of lower rank have left
        int firstBorn = 0; ///< before then neither this nor any node of lower rank is born
    };

    void queueUp();
    [[nodiscard]] std::vector<int> placesInAlphabet() const;
    [[nodiscard]] std::vector<int> placesByName() const;
    void endVisits();
    void markNeedless();
    void chooseDecimals();

    PuzzlePtr puzzle_;
    const Algorithm* algorithm_;
    Heuristic heuristic_;
    SearchRules rules_;
    Outcome outcome_;
    bool capped_ = false;
    int decimals_ = 1;
    std::vector<Entry> nodes_;
    std::vector<Visit> order_;
    std::vector<Stay> queue_; ///< each round's nodes, by rank
    std::vector<EventRecord> events_;
    std::vector<Round> rounds_{Round{}};
};

} // namespace statewalk
