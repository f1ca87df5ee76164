#pragma once

#include "search/trace/trace.h"

#include <map>
#include <span>

namespace statewalk {

/// Places the nodes of one round of a trace: a row for each depth, at least 1 apart, each parent
/// over its children, and no branches crossing.
class TreeLayout {
public:
    struct Placed {
        double x = 0;
        int node = 0;
    };

    /// How many nodes to lay out for that cursor. Laying out the whole trace at once would put
    /// the first few nodes screens apart, so room is made in a few large steps, and between
    /// those no node moves.
    static int horizonFor(const Trace& trace, int cursor);

    TreeLayout() = default;
    /// Lays out the nodes from `first` up to, but not including, `end`. A node that is skipped as
    /// soon as it is made gets only `skippedWidth` of room.
    TreeLayout(const Trace& trace, int first, int end, double skippedWidth = 1);

    [[nodiscard]] bool covers(int first, int end) const { return first == first_ && end == end_; }
    [[nodiscard]] double x(int node) const { return xs_[node - first_]; }
    [[nodiscard]] double widthOf(const Trace::Entry& entry) const {
        return entry.fate == Role::Duplicate && entry.left <= entry.born ? skippedWidth_ : 1;
    }
    [[nodiscard]] int rowCount() const { return static_cast<int>(rowStarts_.size()) - 1; }
    /// The nodes at one depth, from left to right.
    [[nodiscard]] std::span<const Placed> row(int depth) const {
        return std::span(placed_).subspan(rowStarts_[depth],
                                          rowStarts_[depth + 1] - rowStarts_[depth]);
    }

private:
    void placeAll(const Trace& trace);

    int first_ = 0;
    int end_ = 0;
    double skippedWidth_ = 1;
    std::vector<double> xs_;
    std::vector<Placed> placed_; ///< row after row
    std::vector<int> rowStarts_{0};
};

/// Every layout that a trace needs, made beforehand so that a scrub never waits for one.
class TreeLayouts {
public:
    explicit TreeLayouts(const Trace& trace, double skippedWidth = 1);

    [[nodiscard]] const TreeLayout& at(const Trace& trace, int cursor) const;

private:
    std::map<std::pair<int, int>, TreeLayout> byFirstAndEnd_;
};

} // namespace statewalk
