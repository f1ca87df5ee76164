#include "gui/statespace/state_space_view.h"

#include "gui/parts/commentary.h"
#include "gui/parts/goal_thumbnail.h"
#include "gui/parts/play_board.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/rule_card.h"
#include "gui/statespace/search_switch.h"
#include "gui/statespace/space_card.h"
#include "gui/widgets/controls.h"

#include "gui/statespace/growth_card.h"
#include "gui/statespace/space_words.h"
#include "search/trace/search_moment.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>

namespace statewalk::gui {
namespace {

/// Goes to a state of a tree: back to where its branch parts from the pupil's, and then down.
void climbTo(PlaySession& session, State state) {
    const PuzzlePtr puzzle = session.puzzle();
    const std::vector<State> line = lineTo(*puzzle, state);
    if (std::ranges::find(line, puzzle->start()) == line.end())
        return session.open(puzzle->startingAt(state));
    const std::vector<State> mine = lineTo(*puzzle, session.state());
    auto next = std::ranges::mismatch(line, mine).in1;
    session.takeBackTo(next[-1]);
    std::vector<Move> moves;
    for (; next != line.end(); ++next)
        for (const Step& step : puzzle->stepsFrom(next[-1]))
            if (step.state == *next) moves.push_back(step.move);
    if (!moves.empty()) session.play(moves);
}

} // namespace

StateSpaceView::StateSpaceView(const ViewContext& context)
    : session_(context.session), search_(context.search), clock_(context.clock),
      presenting_(*context.actions.present), showBoard_(new QAction(this)),
      showRule_(context.panels.switchOf("space/rule")),
      showGrowth_(context.panels.switchOf("space/growth")), controls_(new QWidget(this)),
      switch_(new SearchSwitch(search_)), space_(new SpaceCard), rule_(new RuleCard),
      growth_(new GrowthCard), boardCard_(new Card), side_(new QWidget),
      pictureColumn_(new QVBoxLayout), sideColumn_(new QVBoxLayout(side_)), notice_(new Notice) {
    auto* boardColumn = new QVBoxLayout(boardCard_);
    boardColumn->setContentsMargins(6, 6, 6, 6);
    boardColumn->addWidget(new GoalThumbnail(session_, boardCard_), 0, Qt::AlignHCenter);
    boardCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    boardCard_->setMinimumHeight(170);
    sideColumn_->setContentsMargins({});
    sideColumn_->addWidget(boardCard_, 2);
    sideColumn_->addWidget(rule_, 3);
    sideColumn_->addWidget(growth_, 3);
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side_->setMinimumWidth(220);
    pictureColumn_->addWidget(space_, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(8);
    columns->addLayout(pictureColumn_, 7);
    columns->addWidget(side_);
    setAccessibleName(tr("State space"));
    makeControls();
    offerBoard();
    arrange();

    connect(&presenting_, &QAction::toggled, this, &StateSpaceView::offerBoard);
    connect(space_, &SpaceCard::stateClicked, this, &StateSpaceView::goTo);
    connect(switch_, &SearchSwitch::toggled, this, [this] {
        session_.timeline().pause();
        if (search_.playing()) search_.togglePlaying();
        followMethod();
        emit playableChanged();
    });
    linkPictureAndList();
}

void StateSpaceView::makeControls() {
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    row->addWidget(switch_);
    const auto add = [&](QAction* action, const QString& title, const QString& help) {
        action->setText(title);
        action->setToolTip(help);
        row->addWidget(makeButton(action));
        connect(action, &QAction::toggled, this, &StateSpaceView::arrange);
    };
    showBoard_->setObjectName("spaceBoard");
    showBoard_->setCheckable(true);
    showBoard_->setChecked(true);
    add(showBoard_, tr("Board"), tr("Show a board to play on, beside the picture"));
    add(showRule_, tr("Rule and list"),
        tr("Show the puzzle's rule, and the list of all its moves"));
    add(showGrowth_, tr("Growth"), tr("Show how many states a larger puzzle has"));
    row->addStretch();
    // There is room for only one of the two panels.
    for (const auto& pair : {std::pair(showRule_, showGrowth_), std::pair(showGrowth_, showRule_)})
        connect(pair.first, &QAction::toggled, this, [other = pair.second](bool open) {
            if (open && other->isChecked()) other->trigger();
        });
}

/// The board is put away while presenting, and where the picture is the same map as the board.
void StateSpaceView::offerBoard() {
    const bool wanted = !presenting_.isChecked() && !session_.puzzle()->stage()->showsFindings();
    if (std::exchange(boardOffered_, wanted) != wanted) showBoard_->setChecked(wanted);
}

void StateSpaceView::arrange() {
    const bool board = showBoard_->isChecked();
    const bool panel = showRule_->isChecked() || showGrowth_->isChecked();
    const bool hadKeys = hasFocus();
    setFocusProxy(board ? board_ : nullptr);
    setFocusPolicy(board ? Qt::NoFocus : Qt::TabFocus);
    boardCard_->setVisible(board);
    rule_->setVisible(showRule_->isChecked());
    growth_->setVisible(showGrowth_->isChecked());
    side_->setVisible(board || panel);
    if (hadKeys) setFocus();
    static_cast<QBoxLayout*>(layout())->setStretchFactor(side_, panel ? 4 : 3);
    pictureColumn_->removeWidget(notice_);
    sideColumn_->removeWidget(notice_);
    (board && !panel ? sideColumn_ : pictureColumn_)->addWidget(notice_);
    showRemark();
    if (spaceLayout_) rule_->moves().showMovesFrom(focus_);
}

/// Where the remark would take room from the picture, it is shown only if it needs attention.
void StateSpaceView::showRemark() {
    const Remark remark = Commentary(session_).remark();
    notice_->setRemark(remark);
    notice_->setVisible(sideColumn_->indexOf(notice_) >= 0 || !remark.offers.empty() ||
                        session_.reply().refuses || session_.hintWanted());
}

/// The board's keys still play while it is put away.
void StateSpaceView::keyPressEvent(QKeyEvent* event) {
    if (!board_ || showBoard_->isChecked() || passingKey_) return View::keyPressEvent(event);
    const QScopedValueRollback passing(passingKey_, true); // a key that it ignores comes back here
    QCoreApplication::sendEvent(board_, event);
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
        if (spaceLayout_) list->showMovesFrom(state.value_or(focus_));
    });
    connect(list, &MoveTable::moveChosen, space_, &SpaceCard::setChosenMove);
    connect(list, &MoveTable::moveActivated, this, [this](State before, Move move) {
        if (!spaceLayout_) return;
        goTo(before);
        session_.play({move});
    });
}

QWidgetList StateSpaceView::pictures() const {
    QWidgetList all = space_->pictures();
    if (showBoard_->isChecked()) all << board_;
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
    board_->setMinimumSize(100, 80);
    static_cast<QBoxLayout*>(boardCard_->layout())->insertWidget(0, board_, 1);
    board_->show();
    arrange();
    setFocus();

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
    offerBoard();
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
    growth_->setSpaceLayout(*spaceLayout);
    showOverlay();
    rule_->moves().showMovesFrom(focus_);
}

void StateSpaceView::followGame() {
    showRemark();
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
    const bool hints = session_.permissions().hint;
    Overlay overlay{.focus = session_.puzzle()->start(), .searching = true};
    if (!switch_->isOn()) {
        overlay = Overlay::ofGame(*spaceLayout_, session_.timeline().path(),
                                  session_.timeline().position(), hints);
    } else if (search_.trace()) {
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
    space_->setOverlay(std::move(overlay),
                       switch_->isOn()
                           ? switch_->progress()
                           : SpaceWords(*spaceLayout_).forPupilAt(session_.state(), hints));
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

/// By the pupil's own moves where there is a way, so that they can be undone.
void StateSpaceView::goTo(State state) {
    if (!spaceLayout_) return;
    switch_->turnOff();
    if (spaceLayout_->isTree) return climbTo(session_, state);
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
