#include "gui/search/frontier_list.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/text_batch.h"
#include "search/trace/narration.h"

#include <QHeaderView>
#include <QPainter>

namespace statewalk::gui {

namespace {
constexpr int pictureHeightInList = 60;
} // namespace

void FrontierModel::show(std::shared_ptr<const Trace> trace, int cursor) {
    std::vector<int> nodes = trace ? trace->frontierAt(cursor, mostRows) : std::vector<int>();
    const int unlisted = trace ? trace->at(cursor).frontier - static_cast<int>(nodes.size()) : 0;
    // A reset has the view measure its rows and repaint its header.
    const bool sameRows =
        trace == trace_ && nodes.size() == nodes_.size() && unlisted > 0 && unlisted_ > 0;
    if (!sameRows) beginResetModel();
    trace_ = std::move(trace);
    nodes_ = std::move(nodes);
    unlisted_ = unlisted;
    if (sameRows)
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1), {Qt::DisplayRole});
    else
        endResetModel();
}

int FrontierModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(nodes_.size()) + (unlisted_ > 0 ? 1 : 0);
}

QVariant FrontierModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::SizeHintRole && !trace_->puzzle()->statesHaveNames())
        return QSize(0, pictureHeightInList + 4);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    if (role == Qt::ToolTipRole) return "<p>" + index.data().toString().toHtmlEscaped() + "</p>";
    const int node = nodeOn(index.row());
    if (node == Trace::none)
        return index.column() == StateText ? tr("%L1 more").arg(unlisted_) : QString();
    const Trace::Entry& entry = trace_->nodes()[node];
    switch (index.column()) {
    case Number: return QString::number(nodeNumber(*trace_, node));
    case StateText: {
        const QString state = toQt(trace_->puzzle()->writeState(entry.state));
        return entry.backward ? tr("back: %1").arg(state) : state;
    }
    case G: return toQt(trace_->write(entry.g));
    case H: return toQt(trace_->write(entry.h));
    default: return toQt(trace_->write(trace_->f(node)));
    }
}

QVariant FrontierModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::DisplayRole)
        return QStringList{"#", tr("Next in line"), "g", "h", "f"}.value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{tr("The node's number"),
                           tr("The nodes that wait to be explored, in the order of their turns"),
                           tr("The cost so far"), tr("The estimate of the rest"),
                           tr("The cost so far plus the estimate")}
            .value(section);
    return {};
}

FrontierList::FrontierList(SearchRun& search, QWidget* parent)
    : QTreeView(parent), search_(search) {
    setModel(&model_);

    setAccessibleName(tr("Frontier"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(FrontierModel::StateText, QHeaderView::Stretch);
    const auto choose = [this](const QModelIndex& index) {
        emit nodeChosen(model_.nodeOn(index.row()));
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
    connect(&search, &SearchRun::changed, this, &FrontierList::refresh);
}

void FrontierList::setActive(bool active) {
    active_ = active;
    refresh();
}

/// Every row changes at every step, and the style's own cells take several times as long.
void FrontierList::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const bool chosen = selectionModel()->isRowSelected(index.row());
    if (chosen) painter->fillRect(option.rect, palette().highlight());
    TextBatch cells(font());
    const int node = model_.nodeOn(index.row());
    for (int column = 0; column < FrontierModel::ColumnCount; ++column) {
        if (columnWidth(column) == 0) continue;
        QRectF cell(columnViewportPosition(column) + 3, option.rect.y() + 2,
                    columnWidth(column) - 6, option.rect.height() - 4);
        if (column == FrontierModel::StateText && node != Trace::none && miniature_) {
            const statewalk::State state = trace_->nodes()[node].state;
            cell.setWidth(std::min(cell.width(), cell.height() * miniature_->aspect(state)));
            miniature_->paint(*painter, state, cell);
        } else {
            cells.add(cell, Qt::AlignVCenter, index.siblingAtColumn(column).data().toString());
        }
    }
    cells.paint(*painter, palette().color(chosen ? QPalette::HighlightedText : QPalette::Text));
}

/// The view's own would measure every cell, to repaint no more than it must.
void FrontierList::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                               const QList<int>& /*roles*/) {
    viewport()->update();
}

void FrontierList::refresh() {
    if (!active_) return;
    if (std::exchange(trace_, search_.trace()) != search_.trace()) {
        miniature_.reset();
        if (trace_ && !trace_->puzzle()->statesHaveNames())
            miniature_.emplace(trace_->puzzle()->stage());
    }
    model_.show(search_.pastRecording() ? nullptr : search_.trace(), search_.position());
    clearSelection(); // that row now holds another node
    const int last = model_.rowCount({}) - 1;
    for (const int column :
         {FrontierModel::Number, FrontierModel::G, FrontierModel::H, FrontierModel::F}) {
        qsizetype digits = 2;
        // Every row counts, since a number that is cut short could look like another.
        for (int row = 0; row <= last; ++row)
            digits = std::max(digits, model_.index(row, column).data().toString().size());
        const Algorithm& algorithm = search_.algorithm();
        const bool named = search_.trace() && search_.trace()->puzzle()->statesHaveNames();
        const bool unused = (column == FrontierModel::Number && named) ||
                            (column == FrontierModel::H && !algorithm.usesHeuristic) ||
                            (column == FrontierModel::F && !algorithm.usesF());
        setColumnWidth(column,
                       unused ? 0 : fontMetrics().horizontalAdvance(QString(digits, '0')) + 10);
    }
}

} // namespace statewalk::gui
