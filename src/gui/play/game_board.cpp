#include "gui/play/game_board.h"

#include "gui/widgets/controls.h"

namespace statewalk::gui {

GameBoard::GameBoard(Game& game, Clock& clock, QWidget* parent)
    : BoardView(clock, Use::Playing, parent), game_(game) {
    const auto showPuzzle = [this] { setStage(game_.puzzle()->stage(), game_.state()); };
    Timeline* timeline = &game.timeline();
    connect(&game, &Game::puzzleChanged, this, showPuzzle);
    connect(&game, &Game::changed, this, [this] { showTimeline(true); });
    connect(timeline, &Timeline::shownChanged, this, &GameBoard::showTimeline);
    connect(this, &BoardView::touched, timeline, &Timeline::pause);
    connect(this, &BoardView::grabbed, timeline, &Timeline::catchUp);
    connect(this, &BoardView::reacted, this, &GameBoard::respond);
    showPuzzle();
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

void GameBoard::respond(const Reaction& reaction) {
    if (reaction.edited) game_.takeBackTo(*reaction.edited);
    if (!reaction.moves.empty()) game_.play(reaction.moves, reaction.headStart);
    if (reaction.refusal.empty())
        game_.setReply({toQt(reaction.whatNext)});
    else
        game_.complain(toQt(reaction.refusal));
}

} // namespace statewalk::gui
