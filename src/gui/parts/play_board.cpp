#include "gui/parts/play_board.h"

#include "gui/parts/commentary.h"
#include "gui/widgets/controls.h"
#include "session/win.h"

namespace statewalk::gui {

PlayBoard::PlayBoard(PlaySession& session, Clock& clock, QWidget* parent)
    : BoardView(clock, Use::Playing, parent), session_(session) {
    const auto showPuzzle = [this] { setStage(session_.puzzle()->stage(), session_.state()); };
    Timeline* timeline = &session.timeline();
    connect(&session, &PlaySession::puzzleChanged, this, showPuzzle);
    connect(&session, &PlaySession::changed, this, [this] {
        showTimeline(true);
        speak();
    });
    connect(timeline, &Timeline::shownChanged, this, &PlayBoard::showTimeline);
    connect(this, &BoardView::touched, timeline, &Timeline::pause);
    connect(this, &BoardView::grabbed, timeline, &Timeline::catchUp);
    connect(this, &BoardView::reacted, this, &PlayBoard::respond);
    showPuzzle();
    speak();
}

void PlayBoard::showIdea(const std::optional<Idea>& idea) {
    idea_ = idea;
    showTimeline(true);
    speak();
}

void PlayBoard::showTimeline(bool smoothly) {
    const Timeline& timeline = session_.timeline();
    const auto [step, fraction] = timeline.shown();
    Moment moment{.from = timeline.path().stateAfter(step),
                  .to = timeline.path().stateAfter(fraction > 0 ? step + 1 : step),
                  .fraction = fraction};
    if (const auto next = session_.distance().next;
        next && session_.hintWanted() && timeline.atRest())
        moment.hint = next->move;
    if (std::exchange(routeRevision_, timeline.revision()) != timeline.revision())
        route_ = std::make_shared<Path>(timeline.path());
    if (const auto position = session_.hintEngine().wayBack(); position && timeline.atRest())
        moment.wayBackTo = timeline.path().stateAfter(std::min(*position, timeline.position()));
    if (idea_) moment.idea = idea_->name;
    moment.route = route_;
    moment.movesWalked = step;
    setState(session_.state());
    showMoment(moment, !smoothly);
}

/// A screen reader reads out whatever changes in the name or description of the focused widget.
void PlayBoard::speak() {
    const Puzzle& puzzle = *session_.puzzle();
    const Path& path = session_.timeline().path();
    const int moves = session_.timeline().position();
    const QString state = toQt(puzzle.writeState(session_.state())).replace('/', ' ');
    const QString name = moves == 0
                             ? tr("Board, at the start: %1").arg(state)
                             : tr("Move %1: %2. Board: %3")
                                   .arg(QString::number(moves),
                                        toQt(puzzle.describeMove(path.stateAfter(moves - 1),
                                                                 path.steps[moves - 1].move)),
                                        state);
    if (name != accessibleName()) setAccessibleName(name);
    QString remark = Commentary(session_, idea_).remark().text;
    if (const auto win = winIn(session_))
        remark += ' ' + tr("%1 of %2 stars.").arg(win->stars()).arg(Win::mostStars);
    if (remark != accessibleDescription()) setAccessibleDescription(remark);
}

void PlayBoard::respond(const Reaction& reaction) {
    if (reaction.edited) session_.takeBackTo(*reaction.edited);
    if (!reaction.moves.empty()) session_.playOnBoard(reaction.moves, reaction.headStart);
    if (reaction.refusal.empty())
        session_.setReply({toQt(reaction.whatNext)});
    else
        session_.complain(toQt(reaction.refusal));
}

} // namespace statewalk::gui
