#pragma once

#include "text/csv_reader.h"

namespace statewalk::graph {

/// A spreadsheet would run a cell that begins so, or we would skip it. An apostrophe guards it.
constexpr std::string_view riskyOpenings = "=+-@#%'";
/// A heading that begins so names a heuristic, whatever the name is.
constexpr std::string_view heuristicHeading = "estimate: ";

/// Where a table's header puts each thing; -1 for what it lacks.
struct Columns {
    /// A column of estimates.
    struct Estimates {
        int column = 0;
        std::string heuristic; ///< empty for the default
    };

    explicit Columns(const CsvRow& header);

    /// Takes every other column that holds only numbers for a heuristic too. `rows` is about to
    /// read the first row under `header`.
    void addOtherEstimates(const CsvRow& header, CsvReader rows);

    [[nodiscard]] bool ofEdges() const { return from >= 0 && to >= 0; }
    [[nodiscard]] bool ofNodes() const {
        return node >= 0 && (!estimates.empty() || role >= 0 || (x >= 0 && y >= 0));
    }
    [[nodiscard]] bool uses(int column) const;

    int count, from, to, cost, direction, node, x, y, role;
    std::vector<Estimates> estimates;
};

/// The columns that a row names. Empty unless it is the header of a table of edges or of nodes.
std::optional<Columns> asHeader(const CsvRow& row);

/// The same for a header such as node,hopeful,careful. Its words are unknown, so it counts only if
/// the nodes come first and every other column holds numbers. `rows` is about to read the next row.
std::optional<Columns> asHeaderOfEstimates(const CsvRow& row, const CsvReader& rows);

} // namespace statewalk::graph
