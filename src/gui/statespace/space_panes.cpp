#include "gui/statespace/space_panes.h"

#include "gui/parts/commentary.h"
#include "gui/parts/goal_thumbnail.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>

namespace statewalk::gui {

SpacePanes::SpacePanes(const ViewContext& context, QWidget* picture, QWidget* rule, QWidget* growth)
    : session_(context.session), presenting_(*context.actions.present),
      editing_(*context.actions.prologEditor), showBoard_(new QAction(this)),
      showRule_(context.panels.switchOf("space/rule")),
      showGrowth_(context.panels.switchOf("space/growth")), growthButton_(makeButton(showGrowth_)),
      picture_(picture), rule_(rule), growth_(growth), boardCard_(new Card), side_(new QWidget),
      notice_(new Notice(this)), columns_(new QHBoxLayout(this)), pictureColumn_(new QVBoxLayout),
      sideColumn_(new QVBoxLayout(side_)), boardAndGoal_(new QVBoxLayout(boardCard_)) {
    setAccessibleName(tr("Play with the board's keys"));
    boardAndGoal_->setContentsMargins(6, 6, 6, 6);
    boardAndGoal_->addWidget(new GoalThumbnail(session_, boardCard_), 0, Qt::AlignCenter);
    boardCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    boardCard_->setMinimumHeight(170);
    sideColumn_->setContentsMargins({});
    sideColumn_->addWidget(boardCard_, 2);
    sideColumn_->addWidget(rule_, 3);
    sideColumn_->addWidget(growth_, 3);
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side_->setMinimumWidth(220);
    pictureColumn_->addWidget(picture, 1);
    columns_->setContentsMargins({});
    columns_->setSpacing(8);
    columns_->addLayout(pictureColumn_, 7);
    columns_->addWidget(side_);

    showBoard_->setObjectName("spaceBoard");
    showBoard_->setCheckable(true);
    showBoard_->setChecked(true);
    const auto name = [this](QAction* action, const QString& title, const QString& help) {
        action->setText(title);
        action->setToolTip(help);
        connect(action, &QAction::toggled, this, &SpacePanes::arrange);
    };
    name(showBoard_, tr("Board"), tr("Show a board to play on, beside the picture"));
    name(showRule_, tr("Rule and list"), tr("Show the puzzle's rule, and the list of its moves"));
    name(showGrowth_, tr("Growth"), tr("Show how many states a larger puzzle has"));
    // There is room for only one of the two panels.
    for (const auto& pair : {std::pair(showRule_, showGrowth_), std::pair(showGrowth_, showRule_)})
        connect(pair.first, &QAction::toggled, this, [other = pair.second](bool open) {
            if (open && other->isChecked()) other->trigger();
        });
    connect(showRule_, &QAction::toggled, this, &SpacePanes::offerBoard);
    connect(&presenting_, &QAction::toggled, this, &SpacePanes::offerBoard);
    connect(&editing_, &QAction::toggled, this, &SpacePanes::suitWidth);
}

void SpacePanes::addSwitchesTo(QBoxLayout& row) {
    row.addWidget(makeButton(showBoard_));
    row.addWidget(makeButton(showRule_));
    row.addWidget(growthButton_);
}

void SpacePanes::setBoard(QWidget* board) {
    board_ = board;
    if (!board) return setFocusProxy(nullptr);
    board->setMinimumSize(100, 80);
    boardAndGoal_->insertWidget(0, board, 1);
    board->show();
    offerBoard();
    arrange();
}

void SpacePanes::suitPuzzle() {
    offerBoard();
    shareRoom();
}

void SpacePanes::resizeEvent(QResizeEvent* /*event*/) {
    suitWidth();
}

void SpacePanes::suitWidth() {
    constexpr int narrowestForTwoColumns = 860;
    const bool narrow = editing_.isChecked() && width() < narrowestForTwoColumns;
    if (std::exchange(oneColumn_, narrow) == narrow) return;
    offerBoard();
    arrange();
}

/// A map has many small squares, so its board needs more room than the others.
void SpacePanes::shareRoom() {
    const bool wide =
        !rule_->isHidden() || !growth_->isHidden() || session_.puzzle()->stage()->showsEveryState();
    columns_->setStretchFactor(side_, wide || oneColumn_ ? 5 : 3);
}

void SpacePanes::offerBoard() {
    const bool wanted = !presenting_.isChecked() && !showRule_->isChecked() && !oneColumn_ &&
                        !session_.showsLessonPuzzle() &&
                        !session_.puzzle()->stage()->showsFindings();
    if (std::exchange(boardOffered_, wanted) != wanted) showBoard_->setChecked(wanted);
}

void SpacePanes::offerGrowth(bool offered) {
    if (std::exchange(growthOffered_, offered) == offered) return;
    growthButton_->setVisible(offered);
    arrange();
}

void SpacePanes::arrange() {
    const bool growth = growthOffered_ && showGrowth_->isChecked();
    const bool panel = showRule_->isChecked() || growth;
    const bool hadKeys = hasFocus();
    setFocusProxy(showsBoard() ? board_ : nullptr);
    setFocusPolicy(showsBoard() ? Qt::NoFocus : Qt::TabFocus);
    boardCard_->setVisible(showsBoard());
    rule_->setVisible(showRule_->isChecked());
    growth_->setVisible(growth);
    side_->setVisible(showsBoard() || panel);
    picture_->setVisible(!oneColumn_ || !panel || searchShown_);
    columns_->setDirection(oneColumn_ ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    columns_->setStretchFactor(pictureColumn_, picture_->isHidden() ? 0 : 7);
    if (hadKeys) setFocus();
    shareRoom();
    boardAndGoal_->setDirection(panel || oneColumn_ ? QBoxLayout::LeftToRight
                                                    : QBoxLayout::TopToBottom);
    pictureColumn_->removeWidget(notice_);
    sideColumn_->removeWidget(notice_);
    (showsBoard() && !panel && !oneColumn_ ? sideColumn_ : pictureColumn_)->addWidget(notice_);
    showRemark();
    emit arranged();
}

void SpacePanes::setSearchShown(bool shown) {
    searchShown_ = shown;
    arrange();
}

/// Where the remark would take room from the picture, it is shown only if it needs attention.
void SpacePanes::showRemark() {
    const Remark remark = Commentary(session_).remark();
    notice_->setRemark(remark);
    const Puzzle& puzzle = *session_.puzzle();
    const bool comparesCosts = !puzzle.costsAreEqual() && puzzle.isGoal(session_.state());
    // In front of a class, the picture's own sentence is enough to tell of a dead end.
    const bool toldAlready =
        presenting_.isChecked() && session_.distance().hopeless && !puzzle.obstacle();
    const bool offers = !remark.offers.empty() && !toldAlready;
    const bool needsAttention = offers || comparesCosts || session_.reply().refuses ||
                                session_.hintWanted() || !session_.whyNoMoves().isEmpty() ||
                                session_.movesAreLate();
    notice_->setVisible(!searchShown_ && (sideColumn_->indexOf(notice_) >= 0 || needsAttention));
    setAccessibleDescription(board_ ? board_->accessibleName() : QString());
}

/// The board's keys still play while it is put away.
void SpacePanes::keyPressEvent(QKeyEvent* event) {
    if (!board_ || showsBoard() || passingKey_) return QWidget::keyPressEvent(event);
    const QScopedValueRollback passing(passingKey_, true); // a key that it ignores comes back here
    QCoreApplication::sendEvent(board_, event);
    event->accept(); // it has been to the window already
}

} // namespace statewalk::gui
