#include "gui/statespace/move_table.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"

#include "text/numbers.h"
#include <QClipboard>
#include <QFontInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace statewalk::gui {

void AllMovesModel::setSpaceLayout(SpaceLayoutPtr spaceLayout) {
    beginResetModel();
    spaceLayout_ = std::move(spaceLayout);
    lit_ = spaceLayout_->puzzle->start();
    stepsFromLit_ = spaceLayout_->puzzle->stepsFrom(lit_);
    endResetModel();
}

std::pair<int, int> AllMovesModel::light(State state) {
    lit_ = state;
    if (const auto node = spaceLayout_->find(state))
        return {spaceLayout_->graph->firstArcFrom(*node),
                spaceLayout_->graph->firstArcFrom(*node + 1)};
    beginResetModel();
    stepsFromLit_ = spaceLayout_->puzzle->stepsFrom(state);
    endResetModel();
    return {0, static_cast<int>(stepsFromLit_.size())};
}

AllMovesModel::Fact AllMovesModel::fact(int row) const {
    if (!spaceLayout_->graph) return {lit_, stepsFromLit_[row]};
    const StateGraph::Arc& arc = spaceLayout_->graph->arcs()[row];
    return {spaceLayout_->graph->state(arc.from),
            {arc.move, spaceLayout_->graph->state(arc.to), arc.cost}};
}

QString AllMovesModel::written(int row) const {
    QStringList cells;
    for (const int column : {Written, Before, After})
        cells << index(row, column).data().toString();
    return cells.join('\t');
}

int AllMovesModel::rowCount(const QModelIndex& parent) const {
    if (!spaceLayout_ || parent.isValid()) return 0;
    return static_cast<int>(spaceLayout_->graph ? spaceLayout_->graph->arcs().size()
                                                : stepsFromLit_.size());
}

QVariant AllMovesModel::data(const QModelIndex& index, int role) const {
    const auto [before, step] = fact(index.row());
    if (role == Qt::BackgroundRole && before == lit_)
        return blend(theme().card, theme().accent, 0.16);
    if (role != Qt::DisplayRole) return {};
    if (index.column() == Cost) return toQt(writeNumber(step.cost));
    if (index.column() == Written) return toQt(spaceLayout_->puzzle->writeMove(step.move));
    return toQt(spaceLayout_->puzzle->writeState(index.column() == Before ? before : step.state));
}

QVariant AllMovesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Move"), tr("Before"), tr("After"), tr("Cost")}.value(section);
}

void MoveNotation::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->font.setPixelSize(qRound(QFontInfo(option->font).pixelSize() * typeScale_));
    option->fontMetrics = QFontMetrics(option->font);
}

void makePlain(QTableView& table) {
    table.setFrameShape(QFrame::NoFrame);
    table.setFocusPolicy(Qt::TabFocus);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 5);
}

MoveTable::MoveTable() {
    setModel(&model_);
    makePlain(*this);
    setAccessibleName(tr("Every move"));
    setToolTip(
        tr("Click a move to see it in the picture. Double-click it to go there and make it."));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    showNotation(false);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                emit moveChosen(chosen.empty() ? std::nullopt
                                               : std::optional(chosen.first().top()));
            });
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        const auto [before, step] = model_.fact(index.row());
        emit moveActivated(before, step.move);
    });
}

void MoveTable::setSpaceLayout(const SpaceLayoutPtr& spaceLayout) {
    pictures_.setPuzzle(spaceLayout->puzzle);
    model_.setSpaceLayout(spaceLayout);
    setColumnHidden(AllMovesModel::Cost, spaceLayout->puzzle->costsAreEqual());
    measure();
}

void MoveTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) measure();
}

void MoveTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) measure();
}

void MoveTable::showNotation(bool shown) {
    setItemDelegate(shown ? static_cast<QStyledItemDelegate*>(&notation_) : &pictures_);
    QHeaderView& header = *horizontalHeader();
    header.moveSection(header.visualIndex(AllMovesModel::Written), shown ? 0 : 1);
    header.setDefaultAlignment(shown ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
    for (const int column : {AllMovesModel::Written, AllMovesModel::Before, AllMovesModel::After})
        header.setSectionResizeMode(column,
                                    shown ? QHeaderView::Interactive : QHeaderView::Stretch);
    measure();
}

/// While a move is chosen here, Copy takes that move rather than the board.
bool MoveTable::event(QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy) ||
        !currentIndex().isValid())
        return QTableView::event(event);
    QGuiApplication::clipboard()->setText(model_.written(currentIndex().row()));
    event->accept();
    return true;
}

void MoveTable::measure() {
    const bool drawn = itemDelegate() == &pictures_;
    verticalHeader()->setDefaultSectionSize(drawn ? pictures_.rowHeight(fontMetrics())
                                                  : fontMetrics().height() + 5);
    setColumnWidth(AllMovesModel::Cost, 3 * fontMetrics().height());
    if (drawn) return;
    constexpr int gap = 6;
    QHeaderView& header = *horizontalHeader();
    header.setResizeContentsPrecision(120);
    for (const double typeScale : {1.0, 0.92, 0.85, 0.78}) {
        notation_.setTypeScale(typeScale);
        for (int column = 0; column < AllMovesModel::Columns; ++column)
            setColumnWidth(
                column, std::max(sizeHintForColumn(column) + gap, header.sectionSizeHint(column)));
        if (header.length() <= viewport()->width()) break;
    }
    const int spare = std::max(0, viewport()->width() - header.length());
    for (const int column : {AllMovesModel::Written, AllMovesModel::Before, AllMovesModel::After})
        setColumnWidth(column, columnWidth(column) + spare / 3);
}

void MoveTable::showMovesFrom(statewalk::State state) {
    const auto [first, end] = model_.light(state);
    scrollTo(model_.index((first + end - 1) / 2, 0), PositionAtCenter);
    viewport()->update();
}

} // namespace statewalk::gui
