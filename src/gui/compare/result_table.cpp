#include "gui/compare/result_table.h"

#include "gui/widgets/controls.h"

#include <QHeaderView>
#include <algorithm>

namespace statewalk::gui {

ResultTable::ResultTable() {
    setEditTriggers(NoEditTriggers);
    setAccessibleName(tr("Results"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
}

void ResultTable::setTable(Table table) {
    table_ = std::move(table);
    const QSignalBlocker quiet(this);
    setColumnCount(static_cast<int>(table_.columns.size()));
    setRowCount(static_cast<int>(table_.rows.size()));
    for (int column = 0; column < columnCount(); ++column)
        fillColumn(column);
    if (currentRow() < 0) selectRow(0);
    spreadColumns();
}

void ResultTable::setFolded(std::vector<std::string> keys) {
    folded_ = std::move(keys);
    setTable(table_);
}

int ResultTable::heightFor(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize();
}

void ResultTable::fillColumn(int column) {
    const Column& about = table_.columns[column];
    QFont slanted = font();
    slanted.setItalic(true);
    const auto makeItem = [&](const QString& text) {
        auto* item = new QTableWidgetItem(text);
        item->setTextAlignment(
            Qt::AlignVCenter |
            (about.kind == Column::Kind::Numbers ? Qt::AlignRight : Qt::AlignLeft));
        if (about.quoted) item->setFont(slanted);
        // A rich tip wraps, and escaping keeps its text as text.
        if (!about.help.empty())
            item->setToolTip("<p>" + toQt(about.help).toHtmlEscaped() + "</p>");
        return item;
    };
    setColumnHidden(column, about.kind == Column::Kind::OnlyInFiles ||
                                std::ranges::count(folded_, about.key) > 0);
    setHorizontalHeaderItem(column,
                            makeItem(toQt(about.title).replace(", ", ",\n").replace("-", "-\n")));
    for (int row = 0; row < rowCount(); ++row) {
        const std::string& text = table_.rows[row][column].text;
        setItem(row, column, makeItem(text.empty() ? QStringLiteral("–") : toQt(text)));
    }
}

void ResultTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    spreadColumns();
}

void ResultTable::dropColumnsToFit() {
    constexpr int leastGap = 8;
    std::vector<int> columns;
    for (const std::string& key : dispensable_)
        if (const auto found = std::ranges::find(table_.columns, key, &Column::key);
            found != table_.columns.end())
            columns.push_back(static_cast<int>(found - table_.columns.begin()));
    for (const int column : columns)
        showColumn(column);
    resizeColumnsToContents();
    for (const int column : columns) {
        const int shown = columnCount() - horizontalHeader()->hiddenSectionCount();
        if (horizontalHeader()->length() + leastGap * shown > viewport()->width())
            hideColumn(column);
    }
}

void ResultTable::spreadColumns() {
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    dropColumnsToFit();
    int spare = viewport()->width() - horizontalHeader()->length();
    if (spare < 0) { // a shortened name is better than a figure out of sight
        setColumnWidth(0, columnWidth(0) - std::min(-spare, columnWidth(0) / 3));
        return;
    }
    int remaining = columnCount() - horizontalHeader()->hiddenSectionCount();
    for (int column = 0; column < columnCount(); ++column) {
        if (isColumnHidden(column)) continue;
        const int share = spare / remaining--;
        setColumnWidth(column, columnWidth(column) + share);
        spare -= share;
    }
}

} // namespace statewalk::gui
