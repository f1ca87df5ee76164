#include "gui/search/table_model.h"

#include "gui/widgets/controls.h"
#include "print/table_formats.h"
#include "session/problems.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk::gui {
namespace {

/// Whether states are too long for a cell, so that the table gives their nodes' numbers instead.
bool hasLongStates(const Puzzle& puzzle) {
    constexpr std::size_t longestTerm = 16;
    if (isWrittenInProlog(puzzle)) return puzzle.writeState(puzzle.start()).size() > longestTerm;
    return !puzzle.statesHaveNames();
}

} // namespace

void TableModel::setTrace(std::shared_ptr<const Trace> trace, TableForm form) {
    beginResetModel();
    const bool named = trace && trace->puzzle()->statesHaveNames();
    const int mostInCell = named ? 12 : form == TableForm::Nodes ? 6 : 3;
    table_ = trace ? TraceTable::of(*trace, form, mostInCell) : nullptr;
    if (table_ && hasLongStates(*trace->puzzle()) && form != TableForm::Distances)
        table_->labelByNumber();
    trace_ = std::move(trace);
    columns_ = table_ ? table_->columns() : std::vector<WrittenTable::Column>();
    cursor_ = reach_ = rowCount_ = 0;
    rows_.clear();
    endResetModel();
}

void TableModel::moveTo(int cursor, int reach) {
    if (!table_) return;
    cursor_ = cursor;
    reach_ = reach;
    rows_.clear();
    const int count = table_->rowCount(reach);
    if (count > rowCount_) {
        beginInsertRows({}, rowCount_, count - 1);
        rowCount_ = count;
        endInsertRows();
    } else if (count < rowCount_) {
        beginRemoveRows({}, count, rowCount_ - 1);
        rowCount_ = count;
        endRemoveRows();
    }
    if (count > 0) emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
}

const WrittenTable::Cell& TableModel::cell(int row, int column) const {
    WrittenTable::Row& cells = rows_[row];
    // While rows are being removed, a view may still ask for one that is beyond the reach.
    const int cursor = !isAhead(row)                    ? cursor_
                       : row < table_->rowCount(reach_) ? reach_
                                                        : trace_->length();
    if (cells.empty()) cells = table_->row(row, cursor);
    return cells[column];
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rowCount_;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole)
        return toQt(print::plainCell(cell(index.row(), index.column()), column(index.column())));
    if (role != Qt::AccessibleTextRole) return {};
    return toQt(join(cell(index.row(), index.column()), ", ", [](const WrittenTable::Value& value) {
        return value.struckOut ? say("%1 (struck out)", value.text) : value.text;
    }));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount())
        return {};
    return toQt(columns_[section].title);
}

} // namespace statewalk::gui
