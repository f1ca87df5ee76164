#include "gui/search/table_grid.h"

#include "gui/parts/node_marks.h"
#include "paint/theme.h"
#include "print/table_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

#include "print/table_formats.h"
#include <cmath>

namespace statewalk::gui {
namespace {

constexpr int cellPadding = 4;

/// The width of a column in which no number or short name of this text is broken.
int widthToKeepWhole(const QString& text, const QFont& font) {
    constexpr int longestKeptWhole = 28;
    static const QRegularExpression breaks(QStringLiteral("[ \u200b]"));
    const QFontMetricsF metrics(font);
    double widest = 0;
    for (const QString& word : text.split(breaks))
        if (word.size() <= longestKeptWhole)
            widest = std::max(widest, metrics.horizontalAdvance(word));
    return static_cast<int>(std::ceil(widest)) + 2 * cellPadding + 1;
}

bool breaksInsideAWord(const QTextLayout& layout) {
    const QString text = layout.text();
    for (int line = 1; line < layout.lineCount(); ++line)
        if (const QChar before = text[layout.lineAt(line).textStart() - 1];
            before != ' ' && before != u'\u200b')
            return true;
    return false;
}

QSize unwrappedSize(const WrittenTable& table, const QFontMetrics& metrics) {
    int width = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        int widest = metrics.horizontalAdvance(QString::fromStdString(table.columns[column].title));
        for (const WrittenTable::Row& row : table.rows)
            widest = std::max(widest, metrics.horizontalAdvance(QString::fromStdString(
                                          print::plainCell(row[column], table.columns[column]))));
        width += widest + 4 * cellPadding;
    }
    const int lines = static_cast<int>(table.rows.size()) + 1;
    return {width, lines * (metrics.height() + 2 * cellPadding)};
}

} // namespace

TableGrid::TableGrid(TableModel& model) : model_(model) {
    setModel(&model);
    setAccessibleName(tr("Trace table"));
    setAccessibleDescription(tr("Choose a row to go to that step."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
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
        naturalSize_ = unwrappedSize(sample_, fontMetrics());
        fitColumns();
    });
}

const QTextLayout& TableGrid::layoutOf(int row, int column) {
    constexpr std::size_t mostKept = 1000;
    if (laidOut_.size() > mostKept) laidOut_.clear();
    LaidOut& kept = laidOut_[{row, column}];
    const WrittenTable::Cell& cell = model_.cell(row, column);
    const int width = columnWidth(column) - 2 * cellPadding;
    if (!kept.layout || kept.cell != cell || kept.width != width)
        kept = {cell, width, print::layOutCell(cell, model_.column(column), cellFont_, width)};
    return *kept.layout;
}

QFont TableGrid::fittingFont() const {
    const double room = std::min(1.0 * viewport()->width() / std::max(1, naturalSize_.width()),
                                 1.0 * height() / std::max(1, naturalSize_.height()));
    const double smallest = window()->isFullScreen() ? 1.05 : 0.95; // a class sits far off
    QFont fitting = font();
    fitting.setPixelSize(qRound(fontInfo().pixelSize() * std::clamp(room, smallest, 1.5)));
    return fitting;
}

void TableGrid::fitColumns() {
    laidOut_.clear();
    cellFont_ = fittingFont();
    const print::TablePainter measure(sample_, cellFont_, viewport()->width());
    QFont bold = cellFont_;
    bold.setBold(true);
    for (int column = 0; const double share : measure.widths()) {
        const QString title = QString::fromStdString(model_.column(column).title);
        setColumnWidth(column++, std::max(static_cast<int>(share), widthToKeepWhole(title, bold)));
    }
    horizontalHeader()->setFont(cellFont_);
    horizontalHeader()->setFixedHeight(qRound(measure.heightOf(print::TablePainter::heading)));
    fitRows(rowAt(0), 1);
}

void TableGrid::widenToKeepWhole(int row, int column) {
    const QTextLayout& layout = layoutOf(row, column);
    if (!breaksInsideAWord(layout)) return;
    const int needed = widthToKeepWhole(layout.text(), cellFont_);
    if (needed > columnWidth(column)) setColumnWidth(column, needed);
}

void TableGrid::fitRows(int row, int direction) {
    for (int room = viewport()->height(); room > 0 && row >= 0 && row < model_.rowCount();
         row += direction) {
        double text = 0;
        for (int column = 0; column < model_.columnCount(); ++column) {
            widenToKeepWhole(row, column);
            text = std::max(text, layoutOf(row, column).boundingRect().height());
        }
        setRowHeight(row, qRound(text) + cellPadding + 1);
        room -= rowHeight(row);
    }
}

void TableGrid::bringIntoSight(int row) {
    fitRows(row, -1);
    updateGeometries(); // the scroll bar must know the new heights
    const int across = horizontalScrollBar()->value();
    setCurrentIndex(model_.index(row, 0));
    scrollTo(currentIndex());
    horizontalScrollBar()->setValue(across);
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
    const QSize room(viewport()->width(), height());
    if (std::exchange(fittedTo_, room) != room) fitColumns();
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
