#include "gui/search/table_grid.h"

#include "gui/parts/node_marks.h"
#include "paint/theme.h"
#include "print/table_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace statewalk::gui {
namespace {

constexpr int cellPadding = 4;

} // namespace

TableGrid::TableGrid(TableModel& model) : model_(model) {
    setModel(&model);
    setAccessibleName(tr("Trace table"));
    setAccessibleDescription(tr("Choose a row to go to that step."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the columns would jump as rows come
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter |
                                            Qt::Alignment(Qt::TextWordWrap));

    const auto choose = [this](const QModelIndex& index) { emit rowChosen(index.row()); };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { fitRows(rowAt(0), 1); });
    connect(&model, &TableModel::modelReset, this, [this] {
        sample_ = {};
        if (const TraceTable* table = model_.table()) {
            constexpr int firstRows = 24;
            const int end = table->trace().length();
            sample_ = table->written(end, 0, firstRows);
            if (table->rowCount(end) > firstRows)
                sample_.rows.push_back(table->row(table->rowCount(end) - 1, end));
        }
        fitColumns();
    });
}

const QTextLayout& TableGrid::layoutOf(int row, int column) {
    constexpr std::size_t mostKept = 1000;
    if (laidOut_.size() > mostKept) laidOut_.clear();
    LaidOut& kept = laidOut_[{row, column}];
    const WrittenTable::Cell& cell = model_.cell(row, column);
    if (!kept.layout || kept.cell != cell)
        kept = {cell, print::layOutCell(cell, model_.column(column), cellFont_,
                                        columnWidth(column) - 2 * cellPadding)};
    return *kept.layout;
}

void TableGrid::fitColumns() {
    laidOut_.clear();
    cellFont_ = font();
    cellFont_.setPixelSize(qRound(fontInfo().pixelSize() * 0.9));
    const print::TablePainter measure(sample_, cellFont_, viewport()->width());
    for (int column = 0; const double share : measure.widths())
        setColumnWidth(column++, static_cast<int>(share));
    horizontalHeader()->setFont(cellFont_);
    horizontalHeader()->setFixedHeight(qRound(measure.heightOf(print::TablePainter::heading)));
    fitRows(rowAt(0), 1);
}

void TableGrid::fitRows(int row, int direction) {
    for (int room = viewport()->height(); room > 0 && row >= 0 && row < model_.rowCount();
         row += direction) {
        double text = 0;
        for (int column = 0; column < model_.columnCount(); ++column)
            text = std::max(text, layoutOf(row, column).boundingRect().height());
        setRowHeight(row, qRound(text) + cellPadding + 1);
        room -= rowHeight(row);
    }
}

void TableGrid::bringIntoSight(int row) {
    fitRows(row, -1);
    updateGeometries(); // the scroll bar must know the new heights
    setCurrentIndex(model_.index(row, 0));
    scrollTo(currentIndex());
    fitRows(rowAt(0), 1);
}

bool TableGrid::event(QEvent* event) {
    // Otherwise the window's own Copy would take the key.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key && key->type() == QEvent::ShortcutOverride && key->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    const bool handled = QTableView::event(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) fitColumns();
    return handled;
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) return emit copyAsked();
    if (!event->text().isEmpty() && event->text().front().isPrint())
        return event->ignore(); // the view would look for that text in every row
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before) emit rowChosen(currentIndex().row());
}

void TableGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fitColumns();
    bringIntoSight(currentIndex().row());
}

/// The view's own would look at every row.
void TableGrid::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                            const QList<int>& /*roles*/) {
    viewport()->update();
}

void TableGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (int row = rowAt(0);
         row >= 0 && row < model_.rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row)
        paintRow(painter, row);
}

void TableGrid::paintRow(QPainter& painter, int row) {
    const QRect area(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
    if (row == model_.rowInHand()) {
        painter.fillRect(area, blend(theme().card, inHandColour(), 0.22));
        painter.fillRect(QRect(area.topLeft(), QSize(2, area.height())), inHandColour());
    }
    painter.setPen(theme().line);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (int column = 1; column < model_.columnCount(); ++column) {
        const int x = columnViewportPosition(column) - 1;
        painter.drawLine(x, area.top(), x, area.bottom());
    }
    painter.setPen(model_.isAhead(row) ? theme().quietText : theme().text);
    for (int column = 0; column < model_.columnCount(); ++column)
        layoutOf(row, column)
            .draw(&painter, QPoint(columnViewportPosition(column) + cellPadding,
                                   area.top() + cellPadding / 2));
    if (!hasFocus() || row != currentIndex().row()) return;
    painter.setPen(QPen(theme().accent, 2));
    painter.drawRect(area.adjusted(1, 1, -1, -1));
}

} // namespace statewalk::gui
