#include "gui/play/move_list.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace statewalk::gui {

MoveModel::MoveModel(const PlaySession& session) : session_(session) {}

void MoveModel::refresh() {
    if (revision_ == session_.timeline().revision()) return;
    beginResetModel();
    revision_ = session_.timeline().revision();
    rows_ = session_.timeline().length() + 1;
    endResetModel();
}

QString MoveModel::text(int row, int column) const {
    if (row == 0) return column == Description ? tr("Start") : QString();
    const Path& path = session_.timeline().path();
    const Move move = path.steps[row - 1].move;
    if (column == Number) return QString::number(row);
    if (column == Description)
        return toQt(session_.puzzle()->describeMove(path.stateAfter(row - 1), move));
    if (session_.hintEngine().firstWastedMove() == row) return tr("wasted");
    return {};
}

QVariant MoveModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (row > session_.timeline().length()) return {};
    const bool wasted = session_.hintEngine().firstWastedMove() == row;
    switch (role) {
    case Qt::DisplayRole: return text(row, index.column());
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (index.column() == Description ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        if (wasted) return theme().warning;
        return index.column() == Number || row > session_.timeline().position() ? theme().quietText
                                                                                : theme().text;
    case Qt::ToolTipRole:
        if (wasted) return tr("This was the first move that was not a best move");
        return {};
    default: return {};
    }
}

MoveList::MoveList(PlaySession& session, QWidget* parent)
    : QTreeView(parent), session_(session), model_(session) {
    setModel(&model_);
    setAccessibleName(tr("Moves"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(MoveModel::Description, QHeaderView::Stretch);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!refreshing_ && current.isValid()) session_.timeline().seek(current.row());
            });
    connect(
        selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            if (!selectionModel()->hasSelection()) refresh(); // a click on the empty space
        },
        Qt::QueuedConnection);
    connect(&session, &PlaySession::changed, this, &MoveList::refresh);
    refresh();
}

void MoveList::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_.refresh();
    const auto widthFor = [this](const QString& text) {
        return fontMetrics().horizontalAdvance(text) + 12;
    };
    setColumnWidth(MoveModel::Number,
                   widthFor(QString::number(std::max(session_.timeline().length(), 10))));
    setColumnWidth(MoveModel::Verdict,
                   session_.hintEngine().firstWastedMove() ? widthFor(MoveModel::tr("wasted")) : 0);
    const int row = session_.timeline().position();
    if (!selectionModel()->isRowSelected(row))
        setCurrentIndex(model_.index(row, MoveModel::Description));
    // A single step changes only the two rows that the selection repaints anyway.
    const bool leapt = std::abs(std::exchange(shownRow_, row) - row) > 1;
    const std::optional<int> wasted = session_.hintEngine().firstWastedMove();
    if (std::exchange(shownWasted_, wasted) != wasted || leapt) viewport()->update();
}

} // namespace statewalk::gui
