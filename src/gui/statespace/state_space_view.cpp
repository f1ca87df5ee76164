#include "gui/statespace/state_space_view.h"

#include "gui/parts/commentary.h"
#include "gui/parts/goal_thumbnail.h"
#include "gui/parts/play_board.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/rule_card.h"
#include "gui/statespace/search_switch.h"
#include "gui/statespace/space_card.h"
#include "gui/widgets/controls.h"
#include "text/message.h"

#include <QBoxLayout>
#include <QHideEvent>

namespace statewalk::gui {

StateSpaceView::StateSpaceView(const ViewContext& context)
    : session_(context.session), search_(context.search), clock_(context.clock),
      switch_(new SearchSwitch(search_)), space_(new SpaceCard(switch_)), rule_(new RuleCard),
      boardCard_(new Card), notice_(new Notice) {
    (new QVBoxLayout(boardCard_))->setContentsMargins(6, 6, 6, 6);
    boardCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout;
    auto* boardAndGoal = new QHBoxLayout;
    boardAndGoal->addWidget(boardCard_, 1);
    boardAndGoal->addWidget(new GoalThumbnail(session_, this));
    side->addLayout(boardAndGoal, 3);
    side->addWidget(notice_);
    side->addWidget(rule_, 7);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(10);
    columns->addWidget(space_, 3);
    columns->addLayout(side, 2);

    connect(space_, &SpaceCard::stateClicked, this, &StateSpaceView::goTo);
    connect(switch_, &SearchSwitch::toggled, this, [this] {
        session_.timeline().pause();
        if (search_.playing()) search_.togglePlaying();
        followMethod();
        emit playableChanged();
    });
    linkPictureAndList();
}

Playable* StateSpaceView::playable() {
    if (switch_->isOn()) return &search_;
    return &session_.timeline();
}

void StateSpaceView::linkPictureAndList() {
    GraphView* graph = &space_->graph();
    MoveTable* list = &rule_->moves();
    connect(graph, &GraphView::moveClicked, rule_, &RuleCard::chooseMove);
    connect(graph, &GraphView::statePointedAt, this, [=, this](std::optional<int> node) {
        if (spaceLayout_) list->showMovesFrom(node ? spaceLayout_->graph->state(*node) : focus_);
    });
    connect(list, &MoveTable::moveChosen, this, [=, this](std::optional<int> row) {
        if (spaceLayout_ && spaceLayout_->drawn()) graph->setChosenMove(row);
    });
    connect(list, &MoveTable::moveActivated, this, [this](State before, Move move) {
        if (!spaceLayout_) return;
        goTo(before);
        session_.play({move});
    });
}

QWidgetList StateSpaceView::pictures() const {
    return space_->pictures() << board_;
}

void StateSpaceView::activeChanged() {
    if (active())
        startFollowing();
    else
        stopFollowing();
}

void StateSpaceView::startFollowing() {
    board_ = new PlayBoard(session_, clock_);
    board_->setMinimumSize(100, 80);
    boardCard_->setMinimumWidth(112);
    boardCard_->layout()->addWidget(board_);
    board_->show();
    setFocusProxy(board_);
    board_->setFocus();

    const auto whileActive = [this](auto* sender, auto signal, void (StateSpaceView::*slot)()) {
        connect(sender, signal, board_, [=, this] { (this->*slot)(); });
    };
    whileActive(&session_, &PlaySession::puzzleChanged, &StateSpaceView::followPuzzle);
    whileActive(&session_, &PlaySession::changed, &StateSpaceView::followGame);
    whileActive(&session_.timeline(), &Timeline::shownChanged, &StateSpaceView::showMarker);
    whileActive(&search_, &SearchRun::methodChanged, &StateSpaceView::followMethod);
    whileActive(&search_, &SearchRun::changed, &StateSpaceView::showOverlay);
    connect(board_, &BoardView::touched, switch_, &SearchSwitch::turnOff);
    followPuzzle();
    followMethod();
    followGame();
}

void StateSpaceView::stopFollowing() {
    job_.cancel();
    setFocusProxy(nullptr);
    delete std::exchange(board_, nullptr);
}

void StateSpaceView::followPuzzle() {
    if (spaceLayout_ && spaceLayout_->puzzle == session_.puzzle()) return;
    spaceLayout_.reset();
    projection_.reset();
    space_->showWaiting();
    job_.start([this, puzzle = session_.puzzle()](const Job::Worker& worker) {
        return [this, spaceLayout = std::make_shared<const SpaceLayout>(puzzle, worker.stop())] {
            receive(spaceLayout);
        };
    });
}

void StateSpaceView::showFailure(const QString& why) {
    space_->showFailure(why);
}

void StateSpaceView::receive(const SpaceLayoutPtr& spaceLayout) {
    spaceLayout_ = spaceLayout;
    space_->setSpaceLayout(spaceLayout);
    rule_->setSpaceLayout(spaceLayout);
    showOverlay();
    rule_->moves().showMovesFrom(focus_);
}

void StateSpaceView::followGame() {
    notice_->setRemark(Commentary(session_).remark());
    if (!switch_->isOn()) showOverlay();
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
    if (!spaceLayout_ || spaceLayout_->puzzle != session_.puzzle()) return;
    Overlay overlay{.focus = session_.puzzle()->start(), .searching = true};
    if (!switch_->isOn()) {
        overlay = Overlay::ofGame(*spaceLayout_, session_.timeline().path(),
                                  session_.timeline().position());
    } else if (search_.trace()) {
        if (!projection_) projection_.emplace(spaceLayout_, search_.trace());
        overlay = projection_->at(search_.position());
    }
    if (std::exchange(focus_, overlay.focus) != overlay.focus) {
        rule_->moves().clearSelection();
        rule_->moves().showMovesFrom(focus_);
    }
    space_->setOverlay(std::move(overlay),
                       switch_->isOn() ? switch_->progress() : whereThePupilIs());
    showMarker();
}

void StateSpaceView::showMarker() {
    if (!spaceLayout_ || !spaceLayout_->drawn()) return;
    if (switch_->isOn()) return space_->graph().setMarker(focus_, focus_, 0);
    const Path& path = session_.timeline().path();
    const auto [step, fraction] = session_.timeline().shown();
    space_->graph().setMarker(path.stateAfter(step),
                              path.stateAfter(fraction > 0 ? step + 1 : step), fraction);
}

QString StateSpaceView::whereThePupilIs() const {
    QString invitation = tr("Click a state to go there.");
    if (!spaceLayout_->graph) return invitation;
    const auto moves = spaceLayout_->movesToGoal(session_.state());
    if (!moves) return tr("No way leads from here to the goal. %1").arg(invitation);
    if (*moves == 0) return tr("You are at the goal. %1").arg(invitation);
    return tr("You are %1 from the goal. %2").arg(toQt(sayMoves(*moves)), invitation);
}

/// By the pupil's own moves where there is a way, so that they can be undone.
void StateSpaceView::goTo(State state) {
    if (!spaceLayout_) return;
    switch_->turnOff();
    for (const Step& step : session_.puzzle()->stepsFrom(session_.state()))
        if (step.state == state && session_.puzzle()->costsAreEqual())
            return session_.play({step.move});
    const auto from = spaceLayout_->find(session_.state());
    const auto to = spaceLayout_->find(state);
    if (const auto moves =
            from && to ? spaceLayout_->graph->movesBetween(*from, *to) : std::nullopt)
        return session_.play(*moves);
    if (state != session_.state()) session_.open(session_.puzzle()->startingAt(state));
}

} // namespace statewalk::gui
