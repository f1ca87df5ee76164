#include "gui/play/play_view.h"

#include "gui/parts/play_board.h"
#include "gui/play/banner.h"
#include "gui/play/goal_card.h"
#include "gui/play/idea_switches.h"
#include "gui/play/score_card.h"
#include "gui/play/solution_buttons.h"
#include "gui/play/stars.h"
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
    : session_(context.session), actions_(context.actions),
      listSwitch_(context.panels.switchOf("play/moves")), ideas_(new IdeaSwitches(context)),
      banner_(new Banner(session_, *ideas_)), board_(new PlayBoard(session_, context.clock)),
      terminal_(new TerminalPane(session_, context.clock, actions_)), goal_(new GoalCard(session_)),
      score_(new ScoreCard(session_, listSwitch_)) {
    listSwitch_->setText(tr("Move list"));
    listSwitch_->setToolTip(tr("Show or hide the list of moves"));
    makeControls(context);
    makeColumns();
    celebration_ = new Celebration(context.clock, banner_->stars(), board_->parentWidget());

    const auto showIdea = [this] { board_->showIdea(ideas_->shown()); };
    const auto showBest = [this] { score_->setPersonalBest(banner_->personalBest()); };
    // The board must have the new puzzle's stage before it is asked to draw that puzzle's state.
    connect(ideas_, &IdeaSwitches::changed, this, showIdea);
    connect(&session_, &PlaySession::puzzleChanged, ideas_, &IdeaSwitches::refresh);
    connect(banner_, &Banner::personalBestChanged, this, showBest);
    connect(&session_, &PlaySession::won, this, [this] {
        celebrationWaits_ = true;
        celebrateOnceShown();
    });
    connect(&session_.timeline(), &Timeline::shownChanged, this, &PlayView::celebrateOnceShown);
    connect(terminal_, &TerminalPane::keyboardReleased, board_, qOverload<>(&QWidget::setFocus));
    connect(actions_.terminal, &QAction::toggled, this, [this](bool shown) {
        if (!shown) actions_.fillWindow->setChecked(false);
        arrange();
    });
    connect(actions_.fillWindow, &QAction::toggled, this, [this](bool fills) {
        if (fills) actions_.terminal->setChecked(true);
        arrange();
    });
    connect(actions_.present, &QAction::toggled, this, &PlayView::arrange);
    connect(listSwitch_, &QAction::toggled, this, &PlayView::shareRoom);
    connect(&session_, &PlaySession::puzzleChanged, this, &PlayView::shareRoom);
    setFocusProxy(board_);
    showIdea();
    showBest();
    arrange();
}

void PlayView::makeControls(const ViewContext& context) {
    auto* everyday = new QHBoxLayout(everydayButtons_);
    everyday->setContentsMargins({});
    everyday->addWidget(makeButton(actions_.undo, Caption::Hidden));
    everyday->addWidget(makeButton(actions_.redo, Caption::Hidden));
    everyday->addWidget(makeButton(actions_.terminal));
    controlRow_ = new QHBoxLayout(controls_);
    controlRow_->setContentsMargins({});
    controlRow_->addStretch();
    controlRow_->addWidget(ideas_);
    controlRow_->addWidget(new SolutionButtons(context));
    controlRow_->addWidget(everydayButtons_);
}

void PlayView::makeColumns() {
    auto* boardCard = new Card;
    (new QVBoxLayout(boardCard))->setContentsMargins(5, 5, 5, 5);
    boardCard->layout()->addWidget(board_);
    left_ = stackIn(boardSide_);
    left_->addWidget(boardCard, 1);

    cardLayout_ = stackIn(cards_);
    cardLayout_->addWidget(goal_);
    cardLayout_->addWidget(score_);
    right_ = new QVBoxLayout;
    right_->addWidget(terminal_, 7);
    right_->addWidget(cards_, 4);

    columns_ = stackIn(this);
    columns_->setDirection(QBoxLayout::LeftToRight);
    columns_->addWidget(boardSide_);
    columns_->addLayout(right_);
}

/// The last piece lands first.
void PlayView::celebrateOnceShown() {
    if (session_.timeline().atRest() && std::exchange(celebrationWaits_, false) &&
        session_.wonByHand())
        celebration_->start();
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
    // An audience needs the room, so the banner then takes the place of the everyday buttons.
    const bool presenting = actions_.present->isChecked();
    QBoxLayout* bannerPlace = presenting ? controlRow_ : terminalAlone ? right_ : left_;
    if (bannerPlace->indexOf(banner_) < 0)
        bannerPlace->insertWidget(0, banner_, presenting ? 1 : 0);
    everydayButtons_->setHidden(presenting);
    goal_->setChangeable(!presenting);
    terminal_->setVisible(terminalShown);
    terminal_->setActive(active() && terminalShown);
    shareRoom();
    if (terminalAlone)
        terminal_->takeKeyboard();
    else if (!typing)
        board_->setFocus();
}

void PlayView::shareRoom() {
    const bool terminalShown = actions_.terminal->isChecked();
    const bool wide = terminalShown || listSwitch_->isChecked();
    const bool presenting = actions_.present->isChecked();
    const int percentBeside = terminalShown ? 55 : wide ? 27 : presenting ? 10 : 18;
    columns_->setStretch(0, 100 - percentBeside);
    columns_->setStretch(1, percentBeside);
    cardLayout_->setDirection(terminalShown ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const bool goalIsPicture = session_.puzzle()->goalInWords().empty();
    cardLayout_->setStretch(0, terminalShown ? 3 : !goalIsPicture ? 0 : presenting ? 1 : 2);
    cardLayout_->setStretch(1, 3);
    score_->setWide(wide);
    cards_->updateGeometry(); // Qt leaves this undone while the view is hidden
}

} // namespace statewalk::gui
