#include "gui/play/play_view.h"

#include "gui/parts/commentary.h"
#include "gui/parts/play_board.h"
#include "gui/play/goal_card.h"
#include "gui/play/score_card.h"
#include "gui/terminal/terminal_pane.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace statewalk::gui {
namespace {

constexpr int gap = 10;

QBoxLayout* stackIn(QWidget* widget) {
    auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, widget);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    return layout;
}

} // namespace

PlayView::PlayView(const ViewContext& context)
    : session_(context.session), actions_(context.actions), noticeOverTerminal_(new Notice),
      board_(new PlayBoard(session_, context.clock)),
      terminal_(new TerminalPane(session_, context.clock, actions_)), boardSide_(new QWidget),
      cards_(new QWidget), columns_(stackIn(this)), cardLayout_(stackIn(cards_)) {
    auto* notice = new Notice;
    const auto shareRoom = [this] {
        cardLayout_->setStretch(
            0, session_.puzzle()->goalInWords().empty() || actions_.terminal->isChecked() ? 1 : 0);
    };
    const auto comment = [this, notice] {
        notice->setRemark(Commentary(session_).remark());
        noticeOverTerminal_->setRemark(notice->remark());
    };
    connect(&session_, &PlaySession::changed, this, comment);
    comment();

    auto* boardCard = new Card;
    (new QVBoxLayout(boardCard))->addWidget(board_);
    QBoxLayout* left = stackIn(boardSide_);
    left->addWidget(notice);
    left->addWidget(boardCard, 1);

    cardLayout_->addWidget(new GoalCard(context), 1);
    cardLayout_->addWidget(new ScoreCard(session_), 1);
    auto* right = new QVBoxLayout;
    right->addWidget(noticeOverTerminal_);
    right->addWidget(terminal_, 7);
    right->addWidget(cards_, 4);

    columns_->setDirection(QBoxLayout::LeftToRight);
    columns_->addWidget(boardSide_);
    columns_->addLayout(right);

    connect(terminal_, &TerminalPane::keyboardReleased, board_, qOverload<>(&QWidget::setFocus));
    connect(actions_.terminal, &QAction::toggled, this, [this](bool shown) {
        if (!shown) actions_.fillWindow->setChecked(false);
        arrange();
    });
    connect(actions_.fillWindow, &QAction::toggled, this, [this](bool fills) {
        if (fills) actions_.terminal->setChecked(true);
        arrange();
    });
    connect(&session_, &PlaySession::puzzleChanged, this, shareRoom);
    connect(actions_.terminal, &QAction::toggled, this, shareRoom);
    shareRoom();
    setFocusProxy(board_);
    arrange();
}

QWidget* PlayView::controls() {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(makeButton(actions_.undo, Caption::Hidden));
    row->addWidget(makeButton(actions_.redo, Caption::Hidden));
    row->addWidget(makeButton(actions_.terminal));
    return controls;
}

QWidgetList PlayView::pictures() const {
    if (actions_.fillWindow->isChecked()) return {};
    return {board_};
}

QString PlayView::selectedText() const {
    return terminal_->selectedText();
}

void PlayView::activeChanged() {
    terminal_->setActive(active() && actions_.terminal->isChecked());
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const bool stops = event->key() == Qt::Key_Escape && session_.solving();
    if (stops && session_.solutionBounds().hasWay() && !session_.timeline().waiting())
        session_.settleForBestKnown();
    else if (stops)
        session_.giveUpSolving();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        session_.timeline().step(1); // as the terminal invites
    else
        QWidget::keyPressEvent(event);
}

void PlayView::arrange() {
    const bool terminalShown = actions_.terminal->isChecked();
    const bool terminalAlone = actions_.fillWindow->isChecked();
    const bool typing = terminalShown && terminal_->isAncestorOf(focusWidget());
    boardSide_->setVisible(!terminalAlone);
    cards_->setVisible(!terminalAlone);
    noticeOverTerminal_->setVisible(terminalAlone);
    terminal_->setVisible(terminalShown);
    terminal_->setActive(active() && terminalShown);
    cardLayout_->setDirection(terminalShown ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    cards_->updateGeometry(); // Qt leaves this undone while the view is hidden
    columns_->setStretch(0, terminalShown ? 9 : 5);
    columns_->setStretch(1, terminalShown ? 11 : 2);
    if (terminalAlone)
        terminal_->takeKeyboard();
    else if (!typing)
        board_->setFocus();
}

} // namespace statewalk::gui
