#include "gui/search/frontier_list.h"

#include "gui/search/tree_painter.h"
#include "gui/widgets/controls.h"
#include "search/narration.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace statewalk::gui {
namespace {

/// Every row changes at every step, and the style's own cells take several times as long.
class PlainCell final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (option.rect.isEmpty()) return;
        if (chosen) painter->fillRect(option.rect, option.palette.highlight());
        painter->setPen(option.palette.color(chosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(3, 0, -3, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                          index.data().toString());
    }
};

} // namespace

void FrontierModel::show(std::shared_ptr<const Trace> trace, int cursor) {
    beginResetModel();
    trace_ = std::move(trace);
    nodes_ = trace_ ? trace_->frontierAt(cursor, mostRows) : std::vector<int>();
    unlisted_ = trace_ ? trace_->at(cursor).frontier - static_cast<int>(nodes_.size()) : 0;
    endResetModel();
}

int FrontierModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(nodes_.size()) + (unlisted_ > 0 ? 1 : 0);
}

QVariant FrontierModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) return {};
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
    case G: return briefly(entry.g);
    case H: return briefly(entry.h);
    default: return briefly(trace_->f(node));
    }
}

QVariant FrontierModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::DisplayRole)
        return QStringList{"#", tr("Next to leave"), "g", "h", "f"}.value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{
            tr("The node's number"), tr("The frontier, in the order in which it will leave"),
            tr("The cost so far"), tr("The estimate of the rest"), tr("The two together")}
            .value(section);
    return {};
}

FrontierList::FrontierList(SearchRun& search, QWidget* parent)
    : QTreeView(parent), search_(search) {
    setModel(&model_);
    setItemDelegate(new PlainCell(this));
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

void FrontierList::showEvent(QShowEvent* event) {
    QTreeView::showEvent(event);
    refresh();
}

void FrontierList::refresh() {
    if (!isVisible()) return;
    model_.show(search_.pastRecording() ? nullptr : search_.trace(), search_.position());
    const int last = model_.rowCount({}) - 1;
    for (const int column :
         {FrontierModel::Number, FrontierModel::G, FrontierModel::H, FrontierModel::F}) {
        qsizetype digits = 2;
        for (int row = 0; row <= last; row += 1 + row / 2)
            digits = std::max(digits, model_.index(row, column).data().toString().size());
        const Algorithm& algorithm = search_.algorithm();
        const bool unused = (column == FrontierModel::H && !algorithm.usesHeuristic) ||
                            (column == FrontierModel::F && !algorithm.usesF());
        setColumnWidth(column,
                       unused ? 0 : fontMetrics().horizontalAdvance(QString(digits, '0')) + 10);
    }
}

} // namespace statewalk::gui
