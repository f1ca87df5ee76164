#include "gui/parts/commentary.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "session/problems.h"
#include "text/message.h"

namespace statewalk::gui {

Remark remarkOn(const Unsolvability& obstacle, const std::function<void(const PuzzlePtr&)>& mend) {
    Remark remark{toQt(obstacle.why), Remark::Mood::Warning};
    for (const SuggestedFix& remedy : obstacle.remedies)
        remark.offers.push_back(
            {withoutMnemonics(remedy.title), std::bind_front(mend, remedy.puzzle)});
    return remark;
}

QString Commentary::cost(double amount) const {
    return toQt(session_.puzzle()->sayCost(amount));
}

QString Commentary::explain(const Idea& idea) const {
    const auto stage = session_.puzzle()->stage();
    if (const std::string why = stage->whyNotDrawn(idea, session_.state()); !why.empty())
        return toQt(why);
    if (session_.keepsQuiet()) return toQt(idea.howToRead);
    return toQt(idea.howToRead + ' ' + stage->conclusion(idea, session_.state())).trimmed();
}

Remark Commentary::remark() const {
    Remark remark = onGame();
    if (session_.reply().goesFirst) remark.text.prepend(session_.reply().text + ' ');
    if (session_.solving()) {
        const DistanceBounds distance = session_.solutionBounds();
        remark.progress = distance.atMost > 0 ? distance.atLeast / distance.atMost : 0;
        if (distance.hasWay())
            remark.offers.push_back({tr("Stop looking for a better way"),
                                     [&session = session_] { session.settleForBestKnown(); }});
        else
            remark.offers.push_back(
                {tr("Cancel"), [&session = session_] { session.giveUpSolving(); }});
    }
    if (const auto better = session_.betterWay())
        remark.offers.push_back({tr("Show a better way (%1)").arg(cost(*better)),
                                 [&session = session_] { session.takeBetterWay(); }});
    return remark;
}

Remark Commentary::onGame() const {
    const Puzzle& puzzle = *session_.puzzle();
    const Timeline& timeline = session_.timeline();
    if (const PlaySession::Reply& reply = session_.reply();
        !reply.text.isEmpty() && !reply.goesFirst)
        return {reply.text, reply.refuses ? Remark::Mood::Warning : Remark::Mood::Plain};
    if (session_.loading()) return {tr("Prolog is reading the rules.")};
    if (!puzzle.stage()->invitationToDraw().empty() && puzzle.obstacle())
        return {tr("There is nowhere to go yet. Press Edit to draw the rest.")};
    if (const auto obstacle = puzzle.obstacle(); obstacle && !session_.keepsQuiet())
        return onObstacle(*obstacle);
    if (timeline.waiting()) return onSolving();
    if (puzzle.isGoal(session_.state())) return onFinish();
    if (const QString& why = session_.whyNoMoves(); !why.isEmpty())
        return {why, Remark::Mood::Warning};
    if (session_.movesAreLate())
        return {tr("Prolog is working out the moves from here. Press Esc to stop it.")};
    if (session_.distance().hopeless) return onDeadEnd();
    if (session_.hintWanted()) return onHint();
    if (idea_) return {explain(*idea_)};
    if (timeline.position() < timeline.length() && !session_.byPupil()[timeline.position()] &&
        puzzle.isGoal(timeline.path().end()))
        return onSolutionAhead();
    return {toQt(puzzle.stage()->howToPlay())};
}

Remark Commentary::onObstacle(const Unsolvability& obstacle) const {
    Remark remark = remarkOn(
        obstacle, [&session = session_](const PuzzlePtr& mended) { session.amend(mended); });
    if (idea_ && idea_->tells == Idea::Tells::Solvability) remark.text += ' ' + explain(*idea_);
    return remark;
}

Remark Commentary::onDeadEnd() const {
    const HintEngine& engine = session_.hintEngine();
    const Timeline& timeline = session_.timeline();
    const bool neverSolvable = engine.distanceFrom(timeline.path().start).hopeless;
    if (const Puzzle& puzzle = *session_.puzzle(); neverSolvable && isWrittenInProlog(puzzle))
        return {puzzle.stepsFrom(puzzle.start()).empty()
                    ? tr("The rules allow no move from the start. Check the step rules.")
                    : tr("No moves lead from the start to a goal. Check the goal and the step "
                         "rules."),
                Remark::Mood::Warning};
    if (neverSolvable)
        return {tr("The goal cannot be reached from this start, whatever you do. Choose another "
                   "start."),
                Remark::Mood::Warning};
    const std::optional<int> position = engine.wayBack();
    if (!position)
        return {tr("Dead end: the goal cannot be reached from here. Go back, and try another way."),
                Remark::Mood::Warning};
    const QString moves = toQt(sayMoves(timeline.position() - *position));
    return {tr("Dead end: the goal cannot be reached from here. You must take back %1, and try "
               "another way.")
                .arg(moves),
            Remark::Mood::Warning,
            {{tr("Take back %1").arg(moves),
              [&session = session_, state = timeline.path().stateAfter(*position)] {
                  session.takeBackTo(state);
              }}}};
}

Remark Commentary::onSolving() const {
    return {tr("Looking for the best solution. It takes at least %1. States tried so far: %L2.")
                .arg(cost(session_.solutionBounds().atLeast))
                .arg(session_.solverProgress().counters.generated)};
}

QString Commentary::lowerBound() const {
    const double atLeast = session_.solutionBounds().atLeast;
    return atLeast > 0 ? ' ' + tr("Any solution takes at least %1.").arg(cost(atLeast)) : QString();
}

QString Commentary::compareWithBest(double spent) const {
    if (session_.puzzle()->stage()->scoresEveryTry()) {
        if (!session_.wonByHand()) return tr("Can you find another solution?");
        return session_.movesTakenBack() == 0
                   ? tr("You took none back. Nobody can do better.")
                   : tr("With the %1 that went back, that makes %2 tries in all.")
                         .arg(toQt(sayMoves(session_.movesTakenBack())))
                         .arg(spent + session_.movesTakenBack());
    }
    const DistanceBounds best = session_.optimalCost();
    if (!cheaper(best.atLeast, spent)) return tr("Nobody can do better.");
    if (best.proven()) return tr("The best is %1.").arg(cost(best.atMost));
    return tr("The best that is known is %1, but that is not proven to be the best possible.")
        .arg(cost(std::min(best.atMost, spent)));
}

Remark Commentary::onFinish() const {
    const Timeline& timeline = session_.timeline();
    const int made = timeline.position();
    if (made == 0 && isWrittenInProlog(*session_.puzzle()))
        return {tr("The start is a goal already. Change the start or the goal in the rules.")};
    if (made == 0) return {tr("This is the goal already. Shuffle, or choose an example.")};

    const double spent = timeline.path().costOfFirst(made);
    const QString length = toQt(session_.puzzle()->sayLength(made, spent));
    const bool shown = session_.wasShownTheWay();
    // Where costs differ, the task was to find the cheapest route, and not just any.
    const bool tooDear =
        !session_.puzzle()->costsAreEqual() && cheaper(session_.optimalCost().atMost, spent);
    QStringList sentences{shown     ? tr("Solved in %1.").arg(length)
                          : tooDear ? tr("You reached the goal in %1.").arg(length)
                                    : tr("Well done! You solved it in %1.").arg(length),
                          compareWithBest(spent)};
    if (shown)
        sentences << tr("The computer showed the way, so there are no stars.");
    else if (session_.hintsTaken() > 0)
        sentences
            << (session_.hintsTaken() == 1
                    ? tr("You had a hint, which costs a star.")
                    : tr("You had %1 hints, and each costs a star.").arg(session_.hintsTaken()));
    return {sentences.join(' '), Remark::Mood::Good};
}

Remark Commentary::onHint() const {
    const DistanceBounds distance = session_.distance();
    if (!distance.next)
        return {session_.solving() ? tr("Thinking of a hint...") : tr("No hint was found.")};
    const QString move =
        toQt(session_.puzzle()->describeMove(session_.state(), distance.next->move));
    const QString price =
        session_.showsLessonPuzzle() ? QString() : ' ' + tr("Each hint costs a star.");
    if (session_.puzzle()->allSolutionsAreBest())
        return {tr("Hint: %1. This leads to a solution.").arg(move) + price};
    if (distance.proven()) return {tr("Hint: %1. This is a best move.").arg(move) + price};
    return {tr("Hint: %1. It leads to the goal in %2, but there may be a better way.")
                .arg(move, cost(distance.atMost)) +
            lowerBound()};
}

Remark Commentary::onSolutionAhead() const {
    const Timeline& timeline = session_.timeline();
    const double rest = timeline.path().cost() - timeline.path().costOfFirst(timeline.position());
    const QString left =
        toQt(session_.puzzle()->sayLength(timeline.length() - timeline.position(), rest));
    const bool best = !cheaper(session_.solutionBounds().atLeast, rest);
    // One sentence for the whole of it: nobody can read one that changes at every move.
    if (timeline.playing())
        return {best ? tr("This is a best solution.")
                     : tr("This is a solution, but there may be a better way.")};
    const QString found =
        best
            ? tr("The best solution from here takes %1.").arg(left)
            : tr("This solution takes %1, but there may be a better way.").arg(left) + lowerBound();
    return {tr("%1 Press Watch to see it.").arg(found)};
}

} // namespace statewalk::gui
