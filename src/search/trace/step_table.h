#pragma once

#include "search/trace/trace_table.h"

#include <algorithm>

namespace statewalk {

/// The forms Nodes and Paths: a row for each entry of the search's order, with the frontier and the
/// explored states as they are after that step.
class StepTable final : public TraceTable {
public:
    StepTable(const Trace& trace, bool asPaths, int mostInCell);

    [[nodiscard]] std::vector<WrittenTable::Column> columns() const override;
    [[nodiscard]] int rowCount(int cursor) const override { return trace().visitsBegunBy(cursor); }
    [[nodiscard]] WrittenTable::Row row(int row, int cursor) const override;
    [[nodiscard]] int rowInHand(int cursor) const override { return rowCount(cursor) - 1; }
    [[nodiscard]] int cursorOf(int row) const override { return trace().order()[row].ends; }

private:
    /// The first time in a round that a state is expanded.
    struct Expansion {
        int cursor;
        int node;
    };

    /// The number that is written beside each node of the frontier.
    enum class Priority { None, G, H, F };

    [[nodiscard]] Priority priority() const;
    [[nodiscard]] std::string frontierTitle() const;
    [[nodiscard]] bool hasLimit() const;
    [[nodiscard]] int mostInPath() const { return std::clamp(mostInCell(), 10, 100); }
    [[nodiscard]] std::string name(int node) const;
    [[nodiscard]] std::string nameWithPriority(int node) const;
    [[nodiscard]] WrittenTable::Cell frontier(int row, int cursor) const;
    [[nodiscard]] WrittenTable::Cell explored(int cursor) const;

    bool asPaths_;
    std::vector<Expansion> expansions_;
};

} // namespace statewalk
