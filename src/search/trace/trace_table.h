#pragma once

#include "search/core/courses.h"
#include "search/trace/trace.h"

namespace statewalk {

/// A search written down, as a student would on paper.
struct WrittenTable {
    /// A value in a cell. A cell of the form Distances has several, as old ones are struck out.
    struct Value {
        std::string text;
        bool struckOut = false;
    };
    using Cell = std::vector<Value>;

    struct Column {
        std::string key; ///< its name in CSV
        std::string title;
        bool given = false; ///< a blank table for a pupil to fill in still prints this column
    };

    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    std::vector<std::string> notes; ///< the lines under the table, such as the order and the path
};

/// Whether a search can be written in that form.
bool canWriteAs(TableForm form, const Trace& trace);
/// The form that suits a search best: its course's, or Distances for Dijkstra.
TableForm usualFormOf(const Trace& trace);

/// The table as far as the search has come at that cursor.
WrittenTable writeTable(const Trace& trace, TableForm form, int cursor);

} // namespace statewalk
