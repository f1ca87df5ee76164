#pragma once

#include "search/core/courses.h"
#include "search/trace/trace.h"

namespace statewalk {

/// A search written down, as a student would on paper.
struct WrittenTable {
    /// A value in a cell. A cell has several if it is a list, or if old values are struck out.
    struct Value {
        std::string text;
        bool struckOut = false;

        friend bool operator==(const Value&, const Value&) = default;
    };
    using Cell = std::vector<Value>;
    using Row = std::vector<Cell>;

    struct Column {
        std::string key; ///< its name in CSV
        std::string title;
        bool given = false;  ///< a blank table for a pupil to fill in still prints this column
        bool isList = false; ///< its cells may be long, and have commas between their values
        bool isNumber = false;

        [[nodiscard]] const char* separator() const { return isList ? ", " : " "; }
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<std::string> notes; ///< the lines under the table, such as the order and the path
};

/// The table of a recorded search. It works out a row only when it is asked for that row, so a step
/// of a long search costs no more than a step of a short one. The trace must outlive it.
class TraceTable {
public:
    static constexpr int usualMostInCell = 30;
    static constexpr int usualMostRows = 1000;

    /// A list in a cell stops after `mostInCell` values, and says how many more there are.
    /// Throws InputError unless canWriteAs() allows the form.
    static std::unique_ptr<TraceTable> of(const Trace& trace, TableForm form,
                                          int mostInCell = usualMostInCell);
    virtual ~TraceTable() = default;

    /// Makes a table of steps call each node by its number in the tree, instead of its state.
    void labelByNumber() { byNumber_ = true; }

    [[nodiscard]] const Trace& trace() const { return trace_; }
    [[nodiscard]] virtual std::vector<WrittenTable::Column> columns() const = 0;
    [[nodiscard]] virtual int rowCount(int cursor) const = 0;
    [[nodiscard]] virtual WrittenTable::Row row(int row, int cursor) const = 0;
    /// The row of the node that was taken last, or Trace::none.
    [[nodiscard]] virtual int rowInHand(int cursor) const = 0;
    /// The cursor at which the search has finished with a row, or Trace::none if it never begins.
    [[nodiscard]] virtual int cursorOf(int row) const = 0;
    /// The order so far and, at the end, the path.
    [[nodiscard]] std::vector<std::string> notes(int cursor) const;

    /// Up to `mostRows` rows, from `firstRow` on. A note says which rows are left out.
    [[nodiscard]] WrittenTable written(int cursor, int firstRow = 0,
                                       int mostRows = usualMostRows) const;

protected:
    TraceTable(const Trace& trace, int mostInCell) : trace_(trace), mostInCell_(mostInCell) {}

    [[nodiscard]] int mostInCell() const { return mostInCell_; }
    [[nodiscard]] bool byNumber() const { return byNumber_; }

private:
    const Trace& trace_;
    int mostInCell_;
    bool byNumber_ = false;
};

/// Whether a search can be written in that form.
bool canWriteAs(TableForm form, const Trace& trace);
/// The form that suits a search best: its course's, or Distances for Dijkstra.
TableForm usualFormOf(const Trace& trace);

/// The table as far as the search has come at that cursor.
WrittenTable writeTable(const Trace& trace, TableForm form, int cursor);

} // namespace statewalk
