#include "gui/statespace/space_words.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "text/message.h"

#include <QStringList>
#include <cmath>

namespace statewalk::gui {

QString writeLargeCount(double count) {
    if (count < 1e10) return toQt(writeCount(count));
    if (std::isinf(count)) return QStringLiteral("?");
    const QStringList parts = QString::number(count, 'e', 1).split(QStringLiteral("e+"));
    QString power;
    for (const QChar digit : parts.last())
        power += QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return QStringLiteral("%1 × 10%2").arg(parts.first(), power);
}

QString writeEstimate(double count) {
    return writeLargeCount(std::round(QString::number(count, 'e', 1).toDouble()));
}

QString SpaceWords::size() const {
    // The editor gives a figure from its shorter count, and a second one would seem to disagree.
    if (space_.statesSeen > 0) return tr("Many states");
    const double states = space_.graph ? space_.graph->size() : space_.puzzle->stateCount();
    if (std::isinf(states)) return tr("Too many states to count");
    if (states == 1) return tr("1 state");
    const auto twoFigures = [](double count) {
        return count < 10 ? toQt(writeRounded(count, 1)) : writeEstimate(count);
    };
    if (states >= 1e10 && states < 1e12)
        return tr("About %1 billion states").arg(twoFigures(states / 1e9));
    if (states >= 1e12 && states < 1e18)
        return tr("About %1 trillion states").arg(twoFigures(states / 1e12));
    const bool exact = space_.graph || (space_.levels && space_.levels->complete());
    return (exact ? tr("%1 states") : tr("About %1 states")).arg(writeLargeCount(states));
}

QString SpaceWords::whatItIs() const {
    if (const int seen = space_.statesSeen; seen > 0)
        return tr("A longer count got as far as %L1 states, and then gave up. The rules may have "
                  "no end.")
            .arg(seen < 1000 ? seen : seen / 1000 * 1000);
    if (space_.inRows) return tr("Each box or dot is a state, and each line is a move.");
    if (space_.levels && space_.levels->complete() && space_.puzzle->stateCount() < 3000)
        return tr("Each mark is a state: one arrangement of the board.");
    if (space_.levels)
        return tr("A state is one arrangement of the board. The marks show only some of them.");
    if (!space_.drawn() && space_.puzzle->stage()->showsEveryState())
        return tr("A state is one place where you can be. There are too many to draw.");
    if (!space_.drawn())
        return tr("A state is one arrangement of the puzzle. There are too many to draw.");
    if (space_.puzzle->stage()->showsEveryState())
        return tr("A state is one place where you can be, and each line is a move.");
    return tr("A state is one arrangement of the puzzle, and each line is a move.");
}

QString SpaceWords::solutionsAhead(State state) const {
    if (space_.puzzle->stepsFrom(state).empty()) return tr("This is a dead end.");
    if (!space_.levels->complete()) return {};
    const std::vector<State> line = lineTo(*space_.puzzle, state);
    const auto& levels = space_.levels->levels();
    const std::size_t depth = line.size() - 1;
    const int ahead = levels[depth].entries[space_.levels->branchOf(line).at(depth).first].goals;
    const int all = levels.front().entries.front().goals;
    if (ahead == 0) return tr("Every route from here ends in a dead end.");
    if (ahead == all) return tr("The last row holds the %L1 solutions.").arg(all);
    return tr("You can still reach %L1 of the %L2 solutions.").arg(ahead).arg(all);
}

QString SpaceWords::howFar(State state) const {
    if (space_.levels) return solutionsAhead(state);
    if (!space_.graph && !space_.impossible) return {};
    const auto cost = space_.costToGoal(state);
    if (!cost) return tr("You cannot reach the goal from here.");
    if (space_.puzzle->costsAreEqual())
        return tr("You are %1 from the goal.")
            .arg(toQt(sayMoves(space_.movesToGoal(state).value_or(0))));
    return tr("The best route from you to the goal costs %1.").arg(toQt(writeNumber(*cost)));
}

QString SpaceWords::whereYouAre(State state, bool hints) const {
    if (!space_.puzzle->isGoal(state)) return hints ? howFar(state) : QString();
    return space_.isTree ? tr("You have found a solution.") : tr("You are at the goal.");
}

QString SpaceWords::forPupilAt(State state, bool hints) const {
    QStringList sentences{whatItIs(), whereYouAre(state, hints), tr("Click a state to go there.")};
    constexpr int mostStatesEasilyRead = 20;
    if (space_.inRows && space_.graph->size() > mostStatesEasilyRead)
        sentences << tr("To see a small one, point at it or zoom in.");
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString SpaceWords::forClassAt(State state, bool hints) const {
    const QString where = whereYouAre(state, hints);
    return where.isEmpty() ? whatItIs() : where;
}

} // namespace statewalk::gui
