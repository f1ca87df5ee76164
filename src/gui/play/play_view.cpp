#include "gui/play/play_view.h"

#include "gui/parts/play_board.h"
#include "gui/play/banner.h"
#include "gui/play/goal_card.h"
#include "gui/play/idea_switches.h"
#include "gui/play/play_controls.h"
#include "gui/play/score_card.h"
#include "gui/play/stars.h"
#include "gui/terminal/terminal_pane.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace statewalk::gui {
namespace {

constexpr int gap = 10;
constexpr int percentForCards = 18;

/// Whether the board is about square, and so leaves the sides of a screen empty.
bool leavesSidesEmpty(const Puzzle& puzzle) {
    const auto stage = puzzle.stage();
    if (stage->showsEveryState()) return false;
    const Point size = stage->miniature(puzzle.start()).size;
    return size.x <= size.y;
}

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
      controls_(new PlayControls(context, ideas_, this)), banner_(new Banner(session_, *ideas_)),
      board_(new PlayBoard(session_, context.clock)),
      terminal_(new TerminalPane(session_, context.clock, actions_)), goal_(new GoalCard(session_)),
      score_(new ScoreCard(session_, listSwitch_)) {
    listSwitch_->setText(tr("Move list"));
    listSwitch_->setToolTip(tr("Show or hide the list of moves"));
    makeColumns();
    celebration_ = new Celebration(context.clock, banner_->stars(), boardCard_);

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
    connect(&session_, &PlaySession::puzzleChanged, this, &PlayView::placeParts);
    connect(&session_, &PlaySession::changed, this, &PlayView::showBannerIfNeeded);
    connect(actions_.prologEditor, &QAction::toggled, this, &PlayView::placeParts);
    setFocusProxy(board_);
    showIdea();
    showBest();
    arrange();
}

void PlayView::makeColumns() {
    overBoard_ = new QGridLayout(boardCard_);
    overBoard_->addWidget(board_, 0, 0, 1, 2);
    overBoard_->setColumnStretch(0, 100 - percentForCards);
    overBoard_->setColumnStretch(1, percentForCards);

    cardLayout_ = stackIn(cards_);
    cardLayout_->addWidget(goal_);
    cardLayout_->addWidget(score_);
    right_ = new QVBoxLayout;
    right_->addWidget(terminal_, 7);
    right_->addWidget(cards_);

    columns_ = new QHBoxLayout;
    left_ = new QVBoxLayout;
    left_->setSpacing(gap);
    left_->addWidget(boardCard_, 1);
    columns_->addLayout(left_);
    columns_->addLayout(right_);
    whole_ = stackIn(this);
    whole_->addLayout(columns_, 1);
}

/// The last piece lands first.
void PlayView::celebrateOnceShown() {
    if (session_.timeline().atRest() && std::exchange(celebrationWaits_, false) &&
        session_.wonByHand())
        celebration_->start();
}

QWidget* PlayView::controls() {
    return controls_;
}

QWidgetList PlayView::pictures() const {
    if (terminalIsAlone()) return {};
    return {board_};
}

QString PlayView::selectedText() const {
    return terminal_->selectedText();
}

void PlayView::activeChanged() {
    terminal_->setActive(active() && actions_.terminal->isChecked());
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        session_.timeline().step(1); // as the terminal invites
    else
        QWidget::keyPressEvent(event);
}

bool PlayView::lacksPuzzle() const {
    return !session_.loading() && !session_.playable();
}

/// Beside the editor there is room for the board or for the terminal, but not for both.
bool PlayView::terminalIsAlone() const {
    return actions_.fillWindow->isChecked() ||
           (actions_.terminal->isChecked() &&
            (lacksPuzzle() || actions_.prologEditor->isChecked()));
}

/// The editor names the faults in the rules, and a program that runs at the prompt has none.
void PlayView::showBannerIfNeeded() {
    const bool needless = lacksPuzzle() && !session_.reply().refuses &&
                          (actions_.prologEditor->isChecked() || terminalIsAlone());
    banner_->setHidden(needless);
}

void PlayView::arrange() {
    const bool typing = actions_.terminal->isChecked() && terminal_->isAncestorOf(focusWidget());
    placeParts();
    terminal_->setActive(active() && actions_.terminal->isChecked());
    if (terminalIsAlone())
        terminal_->takeKeyboard();
    else if (!typing)
        board_->setFocus();
}

void PlayView::placeParts() {
    const bool terminalShown = actions_.terminal->isChecked();
    const bool terminalAlone = terminalIsAlone();
    boardCard_->setVisible(!terminalAlone);
    cards_->setVisible(!terminalAlone && !lacksPuzzle());
    // An audience needs the room, so the banner then takes the place of the everyday buttons.
    const bool presenting = actions_.present->isChecked();
    const bool besideTerminal = terminalShown && !terminalAlone && !presenting;
    QBoxLayout* bannerPlace = presenting ? controls_->row() : besideTerminal ? left_ : whole_;
    banner_->setNarrow(besideTerminal);
    if (bannerPlace->indexOf(banner_) < 0)
        bannerPlace->insertWidget(0, banner_, presenting ? 1 : 0);
    controls_->showEverydayButtons(!presenting);
    goal_->setChangeable(!presenting && !terminalShown);
    terminal_->setVisible(terminalShown);
    showBannerIfNeeded();
    shareRoom();
}

void PlayView::shareRoom() {
    const bool terminalShown = actions_.terminal->isChecked();
    const bool wide = terminalShown || listSwitch_->isChecked();
    const bool presenting = actions_.present->isChecked();
    // While presenting, the cards stand in the board's empty margin, or else are as narrow as can
    // be.
    const bool inMargin = presenting && !wide && leavesSidesEmpty(*session_.puzzle());
    if (inMargin && overBoard_->indexOf(cards_) < 0) overBoard_->addWidget(cards_, 0, 1);
    if (!inMargin && right_->indexOf(cards_) < 0) right_->addWidget(cards_);
    const bool goalIsPicture = session_.puzzle()->goalInWords().empty();
    // Under the terminal, the cards take no more height than they can use.
    right_->setStretchFactor(cards_, listSwitch_->isChecked()          ? 4
                                     : goalIsPicture || !terminalShown ? 2
                                                                       : 0);
    const int rim = presenting ? 0 : 5;
    overBoard_->setContentsMargins(rim, rim, rim, rim);
    cardLayout_->setContentsMargins(inMargin ? QMargins(4, 4, 4, 4) : QMargins());
    columns_->setSpacing(presenting ? 4 : gap);
    const int percentBeside = terminalIsAlone() ? 100
                              : lacksPuzzle()   ? 0
                              : terminalShown   ? 55
                              : wide            ? 27
                              : presenting      ? 0
                                                : percentForCards;
    columns_->setStretch(0, 100 - percentBeside);
    columns_->setStretch(1, percentBeside);
    cardLayout_->setDirection(terminalShown ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    cardLayout_->setStretch(0, terminalShown             ? 3
                               : !goalIsPicture          ? 0
                               : presenting && !inMargin ? 1
                                                         : 2);
    cardLayout_->setStretch(1, wide || presenting ? 3 : 2);
    score_->setWide(wide);
    // A map's names are small, and must be the largest text in front of a class.
    score_->setLargeFigures(!presenting || !session_.puzzle()->stage()->showsFindings());
    cards_->updateGeometry(); // Qt leaves this undone while the view is hidden
}

} // namespace statewalk::gui
