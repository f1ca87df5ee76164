#include "lessons/guided/checks.h"

#include "lessons/guided/prolog_text.h"
#include "lessons/guided/stage_directions.h"
#include "text/csv_reader.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk {
namespace {

/// "181,440", "181 440", "7 moves" and "2,5" are all numbers.
std::optional<double> numberIn(const QString& text) {
    static const QRegularExpression grouped(R"(^(\d{1,3}(?:[,. '’]\d{3})+)(?: \D*)?$)");
    static const QRegularExpression plain(R"(^(?:\p{L} ?= ?)?([-+]?\d+(?:[.,]\d+)?)(?: \D*)?$)");
    static const QRegularExpression notDigit(R"(\D)");
    const QString inWords = QString::fromStdString(
        say("zero one two three four five six seven eight nine ten eleven twelve"));
    if (const auto small = inWords.split(' ').indexOf(text); small >= 0)
        return static_cast<double>(small);
    if (const auto match = grouped.match(text); match.hasMatch())
        return match.captured(1).remove(notDigit).toDouble();
    return readDecimal(plain.match(text).captured(1).toStdString());
}

QString tidied(std::string_view text) {
    QString tidy = QString::fromStdString(decodeText(text)).simplified().toCaseFolded();
    if (tidy.endsWith('.') || tidy.endsWith('!')) tidy.chop(1);
    return tidy;
}

StepStatus checkSolved(const LessonStep& step, const PupilProgress& progress, int ownMoves) {
    if (!progress.puzzle.isGoal(progress.path.stateAfter(progress.position))) return {};
    if (ownMoves < progress.position)
        return {.setback = say("The computer made some of those moves. Now try it by hand.")};
    if (progress.leapt)
        return {.setback = say("The computer chose that route for you. Go one move at a time.")};
    const double cost = progress.path.costOfFirst(progress.position);
    if (step.deed == LessonTask::SolveShortest && cheaper(step.bestCost, cost))
        return {.setback = say("Solved with %1, but there is a better way. Can you find it?",
                               progress.puzzle.sayCost(cost))};
    return {true};
}

StepStatus checkRedrawn(const LessonStep& step, const PupilProgress& progress) {
    if (step.deed == LessonTask::Redraw) return {true};
    if (progress.puzzle.obstacle())
        return {.setback = say("Now there is no route at all. Try another change.")};
    if (!progress.costFound || !progress.bestCost) return {};
    if (!cheaper(*progress.bestCost, *progress.costFound)) return {true};
    return {.setback = say("Not yet. It found a route with %1, but there is one with %2.",
                           progress.puzzle.sayCost(*progress.costFound),
                           progress.puzzle.sayCost(*progress.bestCost))};
}

std::string describeTable(const TableTask& table) {
    const int places = table.visitsAfter - table.visitsBefore;
    return places == 1 ? say("Explore one place in the table, and press Check.")
                       : say("Explore %1 places in the table, and press Check.", places);
}

} // namespace

StepStatus checkTask(const LessonStep& step, const PupilProgress& progress) {
    const Puzzle& puzzle = progress.puzzle;
    if (step.deed == LessonTask::Mend) {
        const bool sameGoal = puzzle.kindName() == step.puzzle->kindName() &&
                              puzzle.goalStates() == step.puzzle->goalStates();
        return {.done = sameGoal && !puzzle.obstacle(), .lost = !sameGoal};
    }
    if (step.writes()) // judgeWriting() does the rest
        return {.lost = withProlog(puzzle.setup(), {}) != withProlog(step.puzzle->setup(), {})};
    if (&puzzle != step.puzzle.get() && puzzle.setup() != step.puzzle->setup()) {
        if (step.redraws() && puzzle.kindName() == step.puzzle->kindName())
            return checkRedrawn(step, progress);
        return {.lost = true};
    }

    const auto made = progress.byPupil.begin();
    const auto ownMoves = static_cast<int>(std::count(made, made + progress.position, true));
    switch (step.deed) {
    case LessonTask::MakeMoves:
        return {.done = ownMoves >= step.movesWanted, .movesMade = ownMoves};
    case LessonTask::Solve:
    case LessonTask::SolveShortest: return checkSolved(step, progress, ownMoves);
    case LessonTask::WatchSolution:
        return {.done = puzzle.isGoal(progress.path.stateAfter(progress.position)),
                .movesMade = playsByItself(step) ? progress.position : 0};
    case LessonTask::WatchRace: return {progress.raceWatched};
    case LessonTask::OpenPanel: return {progress.panelOpen};
    case LessonTask::WatchSearch: return {progress.searchWatched};
    default: return {};
    }
}

bool isRightAnswer(const LessonStep& step, std::string_view typed) {
    const QString given = tidied(typed);
    return std::ranges::any_of(step.answers, [&](const std::string& answer) {
        const QString wanted = tidied(answer);
        return given == wanted || (numberIn(wanted) && numberIn(wanted) == numberIn(given));
    });
}

bool isFitPrediction(const LessonStep& step, std::string_view typed) {
    const QString given = tidied(typed);
    return !given.isEmpty() && (numberIn(given) || !numberIn(tidied(rightAnswerOf(step))));
}

std::string rightAnswerOf(const LessonStep& step) {
    if (!step.answers.empty()) return step.answers.front();
    const auto right = std::ranges::find(step.choices, true, &LessonChoice::right);
    return right == step.choices.end() ? "" : right->text;
}

std::string describeTask(const LessonStep& step) {
    switch (step.deed) {
    case LessonTask::MakeMoves: return say("Make %1.", sayMoves(step.movesWanted));
    case LessonTask::Solve: return say("Reach the goal by hand.");
    case LessonTask::SolveShortest:
        return step.puzzle && !step.puzzle->costsAreEqual()
                   ? say("Reach the goal by the route whose numbers add up to the least.")
                   : say("Reach the goal in the fewest moves.");
    case LessonTask::Mend: return say("Fix the puzzle, but keep its goal.");
    case LessonTask::WatchSolution:
        return playsByItself(step) ? say("Count the moves with the computer.")
                                   : say("Press Solve, and then Watch.");
    case LessonTask::WatchRace: return say("Press Watch, and follow the race to its end.");
    case LessonTask::OpenPanel: return say("Press the marked button.");
    case LessonTask::RedrawForBest:
        return say("Change the map until the search finds a best route.");
    case LessonTask::WatchSearch: return say("Press Watch, and follow the search to its end.");
    case LessonTask::Redraw: return say("Change the map, and see what the search does.");
    case LessonTask::FillTable: return describeTable(step.table);
    case LessonTask::Write: return say("Type the change in the editor.");
    case LessonTask::Improve:
        return say("Get down to %1 states explored, with an estimate that is never too high.",
                   writeCount(step.mostExplored));
    case LessonTask::Overestimate: return say("Make the estimate too high for some state.");
    default: return {};
    }
}

} // namespace statewalk
