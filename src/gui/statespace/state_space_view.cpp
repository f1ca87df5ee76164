#include "gui/statespace/state_space_view.h"

#include "gui/parts/play_board.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/growth_card.h"
#include "gui/statespace/level_view.h"
#include "gui/statespace/rule_card.h"
#include "gui/statespace/search_switch.h"
#include "gui/statespace/space_card.h"
#include "gui/statespace/space_panes.h"
#include "gui/statespace/space_words.h"
#include "gui/statespace/walk_to.h"
#include "gui/widgets/controls.h"
#include "search/trace/search_moment.h"
#include "session/problems.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <cmath>

namespace statewalk::gui {

StateSpaceView::StateSpaceView(const ViewContext& context)
    : session_(context.session), search_(context.search), clock_(context.clock),
      presenting_(*context.actions.present), editing_(*context.actions.prologEditor),
      controls_(new QWidget(this)), switch_(new SearchSwitch(search_)), space_(new SpaceCard),
      rule_(new RuleCard), growth_(new GrowthCard),
      panes_(new SpacePanes(context, space_, rule_, growth_)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(panes_);
    setFocusProxy(panes_);
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    row->addWidget(switch_);
    panes_->addSwitchesTo(*row);
    row->addStretch();

    connect(panes_, &SpacePanes::arranged, this, [this] {
        space_->levels().setBoardsShown(!panes_->showsBoard());
        if (upToDate()) rule_->moves().showMovesFrom(focus_);
    });
    connect(space_, &SpaceCard::stateClicked, this, &StateSpaceView::goTo);
    connect(switch_, &SearchSwitch::toggled, this, [this] {
        session_.timeline().pause();
        if (search_.playing()) search_.togglePlaying();
        panes_->setSearchShown(switch_->isOn());
        if (board_) board_->showIdea({}); // the board goes back to the pupil's own game
        followMethod();
        emit playableChanged();
    });
    connect(&presenting_, &QAction::toggled, this, &StateSpaceView::suitAudience);
    connect(&editing_, &QAction::toggled, rule_, &RuleCard::setBesideEditor);
    rule_->setBesideEditor(editing_.isChecked());
    suitAudience();
    linkPictureAndList();
}

/// A class gets fewer words, in larger type.
void StateSpaceView::suitAudience() {
    QFont font;
    if (presenting_.isChecked()) font.setPixelSize(qRound(1.2 * fontInfo().pixelSize()));
    space_->setFont(font);
    rule_->setFont(font);
    if (active()) showOverlay();
}

Playable* StateSpaceView::playable() {
    if (switch_->isOn()) return &search_;
    return &session_.timeline();
}

void StateSpaceView::linkPictureAndList() {
    GraphView* graph = &space_->graph();
    MoveTable* list = &rule_->moves();
    connect(graph, &GraphView::moveClicked, list, &MoveTable::selectRow);
    connect(space_, &SpaceCard::statePointedAt, this, [=, this](std::optional<State> state) {
        if (upToDate()) list->showMovesFrom(state.value_or(focus_));
    });
    connect(list, &MoveTable::moveChosen, space_, &SpaceCard::setChosenMove);
    connect(list, &MoveTable::moveActivated, this, [this](State before, Move move) {
        if (!upToDate()) return;
        goTo(before);
        session_.play({move});
    });
}

QWidgetList StateSpaceView::pictures() const {
    QWidgetList all = space_->pictures();
    if (panes_->showsBoard()) all << board_;
    return all;
}

void StateSpaceView::activeChanged() {
    if (active())
        startFollowing();
    else
        stopFollowing();
}

void StateSpaceView::startFollowing() {
    board_ = new PlayBoard(session_, clock_);
    panes_->setBoard(board_);
    setFocus();

    const auto whileActive = [this](auto* sender, auto signal, void (StateSpaceView::*slot)()) {
        connect(sender, signal, board_, [=, this] { (this->*slot)(); });
    };
    whileActive(&session_, &PlaySession::puzzleChanged, &StateSpaceView::followPuzzle);
    whileActive(&session_, &PlaySession::changed, &StateSpaceView::followGame);
    whileActive(&session_.timeline(), &Timeline::shownChanged, &StateSpaceView::showMarker);
    whileActive(&search_, &SearchRun::methodChanged, &StateSpaceView::followMethod);
    whileActive(&search_, &SearchRun::changed, &StateSpaceView::showOverlay);
    whileActive(&session_, &PlaySession::answered, &StateSpaceView::showLateAnswers);
    whileActive(&editing_, &QAction::toggled, &StateSpaceView::showStandIn);
    connect(board_, &BoardView::touched, switch_, &SearchSwitch::turnOff);
    followPuzzle();
    followMethod();
    followGame();
}

void StateSpaceView::stopFollowing() {
    job_.cancel();
    panes_->setBoard(nullptr);
    delete std::exchange(board_, nullptr);
}

void StateSpaceView::followPuzzle() {
    panes_->suitPuzzle();
    if (upToDate() && aboutCounting_.isEmpty()) return;
    const PuzzlePtr puzzle = session_.puzzle();
    job_.cancel();
    spaceLayout_.reset();
    projection_.reset();
    space_->showWaiting(*puzzle);
    if (!puzzle->isLoaded()) return;
    if (isStandIn(*puzzle)) return showStandIn();
    // Prolog takes a while to count a large space, and never finishes an endless one.
    if (isWrittenInProlog(*puzzle) && std::isinf(puzzle->stateCount())) {
        aboutCounting_ = tr("The states are still being counted, and may have no end. Press Esc "
                            "to stop counting.");
        receive(std::make_shared<const SpaceLayout>(puzzle));
    }
    job_.start([this, puzzle](const Job::Worker& worker) {
        return [this, spaceLayout = std::make_shared<const SpaceLayout>(puzzle, worker.stop())] {
            aboutCounting_.clear();
            receive(spaceLayout);
        };
    });
}

void StateSpaceView::showStandIn() {
    const Puzzle& puzzle = *session_.puzzle();
    if (!puzzle.isLoaded() || !isStandIn(puzzle)) return;
    showFailure(toQt(puzzle.obstacle().value_or(Unsolvability()).why));
    // The editor tells what is wrong with the text.
    if (editing_.isChecked()) space_->showUnfinished();
}

void StateSpaceView::showFailure(const QString& why) {
    if (upToDate()) {
        aboutCounting_ = tr("The counting stopped. %1").arg(why);
        return showOverlay();
    }
    space_->showFailure(why);
    rule_->clear();
    panes_->offerGrowth(false);
}

void StateSpaceView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return View::keyPressEvent(event);
    if (session_.solving()) {
        session_.giveUpSolving();
    } else if (switch_->isOn() && search_.searching()) {
        search_.cancel();
    } else if (counting() && upToDate()) {
        job_.cancel();
        showFailure(tr("You can still play and search."));
    } else {
        event->ignore();
    }
}

/// The parts send signals while they change over. So the layout is adopted last, when all of them
/// have it, and together with a state of its own puzzle.
void StateSpaceView::receive(const SpaceLayoutPtr& spaceLayout) {
    space_->setSpaceLayout(spaceLayout);
    rule_->setSpaceLayout(spaceLayout);
    growth_->setSpaceLayout(*spaceLayout);
    panes_->offerGrowth(growth_->hasFigures());
    spaceLayout_ = spaceLayout;
    focus_ = spaceLayout->puzzle->start();
    showOverlay();
    rule_->moves().showMovesFrom(focus_);
}

bool StateSpaceView::upToDate() const {
    return spaceLayout_ && spaceLayout_->puzzle == session_.puzzle();
}

void StateSpaceView::followGame() {
    panes_->showRemark();
    if (switch_->isOn())
        showMarker();
    else
        showOverlay();
}

void StateSpaceView::showLateAnswers() {
    if (!upToDate() || spaceLayout_->graph) return;
    rule_->moves().showMovesFrom(focus_);
    showOverlay();
}

void StateSpaceView::followMethod() {
    projection_.reset();
    switch_->refresh(*session_.puzzle());
    if (switch_->isOn()) search_.ensureStarted();
    if (board_)
        board_->setHeuristic(switch_->isOn() ? std::optional(search_.heuristicInUse())
                                             : std::nullopt);
    showOverlay();
}

void StateSpaceView::showOverlay() {
    if (!upToDate()) return;
    const bool hints = session_.permissions().hint;
    Overlay overlay{.focus = session_.puzzle()->start(), .searching = true};
    if (!switch_->isOn()) {
        overlay = Overlay::ofGame(*spaceLayout_, session_.timeline().path(),
                                  session_.timeline().position(), hints);
    } else if (search_.trace() && search_.trace()->puzzle() == session_.puzzle()) {
        if (!projection_) projection_.emplace(spaceLayout_, search_.trace());
        overlay = projection_->at(search_.position());
        if (spaceLayout_->drawn() && space_->graph().map()) {
            overlay.onMap = momentAt(*search_.trace(), search_.position());
            overlay.onMap->heuristic = search_.heuristicInUse();
        }
    }
    overlay.hints = hints;
    if (std::exchange(focus_, overlay.focus) != overlay.focus) {
        rule_->moves().clearSelection();
        rule_->moves().showMovesFrom(focus_);
    }
    const SpaceWords words(*spaceLayout_);
    space_->setOverlay(std::move(overlay), switch_->isOn()             ? switch_->progress()
                                           : !aboutCounting_.isEmpty() ? aboutCounting_
                                           : presenting_.isChecked()
                                               ? words.forClassAt(session_.state(), hints)
                                               : words.forPupilAt(session_.state(), hints));
    showMarker();
}

void StateSpaceView::showMarker() {
    if (!upToDate()) return;
    if (switch_->isOn() && board_) board_->showMoment(Moment::still(focus_), false);
    if (!spaceLayout_->drawn()) return;
    if (switch_->isOn()) return space_->graph().setMarker(focus_, focus_, 0);
    const Path& path = session_.timeline().path();
    const auto [step, fraction] = session_.timeline().shown();
    space_->graph().setMarker(path.stateAfter(step),
                              path.stateAfter(fraction > 0 ? step + 1 : step), fraction);
}

void StateSpaceView::goTo(State state) {
    if (!upToDate()) return;
    switch_->turnOff();
    walkTo(session_, *spaceLayout_, state);
}

} // namespace statewalk::gui
