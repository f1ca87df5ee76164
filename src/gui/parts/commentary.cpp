#include "gui/parts/commentary.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"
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

QString Commentary::best() const {
    return session_.puzzle()->costsAreEqual() ? tr("shortest") : tr("cheapest");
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
    if (!puzzle.stage()->invitationToDraw().empty() && puzzle.obstacle())
        return {tr("There is nowhere to go yet. Press Edit to draw the rest.")};
    if (const auto obstacle = puzzle.obstacle())
        return remarkOn(*obstacle,
                        [&session = session_](const PuzzlePtr& mended) { session.open(mended); });
    if (timeline.waiting()) return onSolving();
    if (puzzle.isGoal(session_.state())) return onFinish();
    if (session_.distance().hopeless)
        return {tr("The goal cannot be reached from here. Take a move back, and try another way."),
                Remark::Mood::Warning};
    if (session_.hintWanted()) return onHint();
    if (timeline.position() < timeline.length() && !session_.byPupil()[timeline.position()] &&
        puzzle.isGoal(timeline.path().end()))
        return onSolutionAhead();
    return {toQt(puzzle.stage()->howToPlay())};
}

Remark Commentary::onSolving() const {
    return {tr("Looking for a %1 way. It takes at least %2. States tried: %L3.")
                .arg(best(), cost(session_.solutionBounds().atLeast))
                .arg(session_.solverProgress().counters.generated)};
}

QString Commentary::lowerBound() const {
    const double atLeast = session_.solutionBounds().atLeast;
    return atLeast > 0 ? ' ' + tr("Any way takes at least %1.").arg(cost(atLeast)) : QString();
}

Remark Commentary::onFinish() const {
    const Timeline& timeline = session_.timeline();
    const int made = timeline.position();
    if (made == 0) return {tr("This is the goal already. Shuffle, or choose an example.")};

    const auto own =
        std::count(session_.byPupil().begin(), session_.byPupil().begin() + made, true);
    const double spent = timeline.path().costOfFirst(made);
    const QString length = toQt(session_.puzzle()->sayLength(made, spent));
    QStringList sentences;
    if (own == made)
        sentences << tr("Well done! You solved it in %1.").arg(length);
    else if (own == 0)
        sentences << tr("Solved in %1.").arg(length);
    else
        sentences << tr("Solved in %1, %2 of them yours.").arg(length).arg(own);

    const DistanceBounds atStart = session_.optimalCost();
    if (session_.puzzle()->goalStates().empty())
        sentences << tr("Is there another way?");
    else if (!cheaper(atStart.atLeast, spent))
        sentences << tr("Nobody can do better.");
    else if (atStart.proven())
        sentences << tr("The best is %1.").arg(cost(atStart.atMost));
    else if (atStart.atLeast > 0)
        sentences
            << tr("The best is not proven, but takes at least %1.").arg(cost(atStart.atLeast));
    if (session_.hintsTaken() > 0) sentences << tr("Hints taken: %1.").arg(session_.hintsTaken());
    return {sentences.join(' '), Remark::Mood::Good};
}

Remark Commentary::onHint() const {
    const DistanceBounds distance = session_.distance();
    if (!distance.next)
        return {session_.solving() ? tr("Thinking of a hint...") : tr("No hint was found.")};
    const QString move =
        toQt(session_.puzzle()->describeMove(session_.state(), distance.next->move));
    if (distance.proven()) return {tr("Hint: %1. That is on a %2 way.").arg(move, best())};
    return {tr("Hint: %1. That way takes %2, and is not proven %3.")
                .arg(move, cost(distance.atMost), best()) +
            lowerBound()};
}

Remark Commentary::onSolutionAhead() const {
    const Timeline& timeline = session_.timeline();
    const double rest = timeline.path().cost() - timeline.path().costOfFirst(timeline.position());
    const QString left =
        toQt(session_.puzzle()->sayLength(timeline.length() - timeline.position(), rest));
    const bool shortest = !cheaper(session_.solutionBounds().atLeast, rest);
    // One sentence for the whole of it: nobody can read one that changes at every move.
    if (timeline.playing())
        return {shortest ? tr("Playing a %1 way.").arg(best())
                         : tr("Playing a way that is not proven %1.").arg(best())};
    const QString found =
        shortest ? tr("A %1 way from here takes %2.").arg(best(), left)
                 : tr("This way takes %1, and is not proven %2.").arg(left, best()) + lowerBound();
    return {tr("%1 Press Watch to see it.").arg(found)};
}

} // namespace statewalk::gui
