#include "gui/parts/play_board.h"

#include "gui/parts/commentary.h"
#include "gui/widgets/controls.h"

namespace statewalk::gui {

GameBoard::GameBoard(Game& game, Clock& clock, QWidget* parent)
    : BoardView(clock, Use::Playing, parent), game_(game) {
    const auto showPuzzle = [this] { setStage(game_.puzzle()->stage(), game_.state()); };
    Timeline* timeline = &game.timeline();
    connect(&game, &Game::puzzleChanged, this, showPuzzle);
    connect(&game, &Game::changed, this, [this] {
        showTimeline(true);
        speak();
    });
    connect(timeline, &Timeline::shownChanged, this, &GameBoard::showTimeline);
    connect(this, &BoardView::touched, timeline, &Timeline::pause);
    connect(this, &BoardView::grabbed, timeline, &Timeline::catchUp);
    connect(this, &BoardView::reacted, this, &GameBoard::respond);
    showPuzzle();
    speak();
}

void GameBoard::showTimeline(bool smoothly) {
    const Timeline& timeline = game_.timeline();
    const auto [step, fraction] = timeline.shown();
    Moment moment{.from = timeline.path().stateAfter(step),
                  .to = timeline.path().stateAfter(fraction > 0 ? step + 1 : step),
                  .fraction = fraction};
    if (const auto next = game_.advice().next; next && game_.hintWanted() && timeline.atRest())
        moment.hint = next->move;
    if (std::exchange(routeRevision_, timeline.revision()) != timeline.revision())
        route_ = std::make_shared<Path>(timeline.path());
    moment.route = route_;
    moment.movesWalked = step;
    setState(game_.state());
    showMoment(moment, !smoothly);
}

/// A screen reader reads out whatever changes in the name or description of the focused widget.
void GameBoard::speak() {
    const Puzzle& puzzle = *game_.puzzle();
    const Path& path = game_.timeline().path();
    const int moves = game_.timeline().position();
    const QString state = toQt(puzzle.writeState(game_.state())).replace('/', ' ');
    const QString name = moves == 0
                             ? tr("Board, at the start: %1").arg(state)
                             : tr("Move %1: %2. Board: %3")
                                   .arg(QString::number(moves),
                                        toQt(puzzle.describeMove(path.stateAfter(moves - 1),
                                                                 path.steps[moves - 1].move)),
                                        state);
    if (name != accessibleName()) setAccessibleName(name);
    if (const QString remark = Commentary(game_).remark().text; remark != accessibleDescription())
        setAccessibleDescription(remark);
}

void GameBoard::respond(const Reaction& reaction) {
    if (reaction.edited) game_.takeBackTo(*reaction.edited);
    if (!reaction.moves.empty()) game_.play(reaction.moves, reaction.headStart);
    if (reaction.refusal.empty())
        game_.setReply({toQt(reaction.whatNext)});
    else
        game_.complain(toQt(reaction.refusal));
}

} // namespace statewalk::gui
