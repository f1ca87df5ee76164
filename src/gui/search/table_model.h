#pragma once

#include "search/trace/trace_table.h"

#include <QAbstractTableModel>

#include <map>

namespace statewalk::gui {

/// The trace table at one cursor. It works out only the rows that a view asks for.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// Starts again with no rows. The trace may be null.
    void setTrace(std::shared_ptr<const Trace> trace, TableForm form);
    /// Shows the table at `cursor`. The rows that would appear by `reach` are listed too.
    void moveTo(int cursor, int reach);

    /// Null while there is no trace.
    [[nodiscard]] const TraceTable* table() const { return table_.get(); }
    [[nodiscard]] const WrittenTable::Column& column(int column) const { return columns_[column]; }
    [[nodiscard]] const WrittenTable::Cell& cell(int row, int column) const;
    [[nodiscard]] int rowInHand() const {
        return table_ ? table_->rowInHand(cursor_) : Trace::none;
    }
    /// Whether a row lies beyond the cursor.
    [[nodiscard]] bool isAhead(int row) const { return row >= table_->rowCount(cursor_); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Trace> trace_;
    std::unique_ptr<TraceTable> table_;
    std::vector<WrittenTable::Column> columns_;
    int cursor_ = 0;
    int reach_ = 0;
    int rowCount_ = 0;
    mutable std::map<int, WrittenTable::Row> rows_; ///< those that were asked for at this cursor
};

} // namespace statewalk::gui
