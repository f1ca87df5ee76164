#pragma once

#include "search/trace/trace_table.h"

namespace statewalk {

/// The form Distances, which schools use for Dijkstra and A*: a row for each state, with the best
/// way to it so far. A better way strikes out the old one.
class DistanceTable final : public TraceTable {
public:
    DistanceTable(const Trace& trace, int mostInCell);

    [[nodiscard]] std::vector<WrittenTable::Column> columns() const override;
    [[nodiscard]] int rowCount(int cursor) const override;
    [[nodiscard]] WrittenTable::Row row(int row, int cursor) const override;
    [[nodiscard]] int rowInHand(int cursor) const override;
    [[nodiscard]] int cursorOf(int row) const override;

private:
    /// A node that became the best way to its state.
    struct Way {
        int cursor;
        int node;
    };

    /// All that happens to one state.
    struct History {
        State state;
        int appears = 0; ///< the cursor from which it has a row
        std::vector<Way> ways;
        std::vector<int> visits; ///< places in the search's order
    };

    void noteAdded(History& history, int node) const;
    void noteVisit(History& history, int visit) const;

    bool listsEveryState_; ///< as on a small map, where every distance begins as infinity
    std::vector<History> histories_;
    std::vector<int> rowsOfVisits_;
};

} // namespace statewalk
