#include "lessons/guided/read_task.h"

#include "lessons/guided/figures.h"
#include "lessons/guided/prolog_text.h"
#include "lessons/guided/stage_directions.h"
#include "lessons/guided/writing.h"
#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <map>

namespace statewalk {
namespace {

/// A table goes on from where the last one of the same search stopped.
int visitsDoneBefore(const LessonStep& step, const Lesson& soFar) {
    int visits = 0;
    for (const LessonStep& earlier : soFar.steps)
        if (earlier.deed == LessonTask::FillTable && earlier.puzzle == step.puzzle &&
            earlier.search() == step.search())
            visits = earlier.table.visitsAfter;
    return visits;
}

/// The view in which the step's task can be done.
std::string viewForTask(const LessonStep& step) {
    if (step.deed == LessonTask::WatchSearch || step.redraws()) return "search";
    if (step.deed == LessonTask::WatchRace) return "compare";
    if (step.deed == LessonTask::OpenPanel) return viewThatHolds(step.control);
    const bool lacksButtons = step.deed == LessonTask::Mend && step.view == boardAlone;
    return step.view == "search" || step.view == "compare" || lacksButtons ? "play" : step.view;
}

void readWritingTask(LessonStep& step, std::optional<int> mostExplored, const Progress& progress) {
    if (!step.model) throw InputError(say("This task needs a model answer, after @model."));
    if (judgesHeuristic(step) && step.heuristic.empty())
        throw InputError(say("Say which heuristic the pupil writes, as in: @heuristic mine"));
    if (const Setup setup = step.puzzle->setup();
        hasOwnRules(setup) && setup != Setup{.kind = setup.kind, .source = setup.source})
        throw InputError(say("The pupil edits the whole puzzle, so give it all after @prolog, and "
                             "not with @start, @goal or @with."));
    step.showsEditor = true;
    if (step.deed == LessonTask::Improve)
        step.mostExplored =
            mostExplored ? *mostExplored : statesExplored(*step.model, step, progress);
    if (const Review review = judgeWriting(step, *step.model, progress); !review.right)
        throw InputError(say("The model answer does not pass. It is told: %1", review.remark));
    if (judgeWriting(step, *step.puzzle, progress).right)
        throw InputError(say("There is nothing to write: the text passes as it is given."));
}

} // namespace

void readTask(LessonStep& step, const std::string& text, const Lesson& soFar,
              const Progress& progress) {
    static const std::map<std::string, LessonTask> deeds{
        {"move", LessonTask::MakeMoves},         {"solve", LessonTask::Solve},
        {"shortest", LessonTask::SolveShortest}, {"mend", LessonTask::Mend},
        {"play", LessonTask::WatchSolution},     {"watch", LessonTask::WatchSearch},
        {"table", LessonTask::FillTable},        {"redraw", LessonTask::Redraw},
        {"help", LessonTask::RedrawForBest},     {"race", LessonTask::WatchRace},
        {"open", LessonTask::OpenPanel},         {"write", LessonTask::Write},
        {"improve", LessonTask::Improve},        {"overestimate", LessonTask::Overestimate}};
    const std::size_t space = std::min(text.find(' '), text.size());
    const auto deed = deeds.find(lowerCase(text.substr(0, space)));
    const auto count = space == text.size() ? 1 : readWholeNumber(trimmed(text.substr(space)));
    if (deed == deeds.end() || count.value_or(0) < 1 ||
        (count != 1 && deed->second != LessonTask::MakeMoves &&
         deed->second != LessonTask::FillTable && deed->second != LessonTask::Improve))
        throw InputError(
            say("After @do write one of: move 3, solve, shortest, mend, play, watch, "
                "race, open, redraw, help, table 3, write, improve 100, overestimate."));
    step.deed = deed->second;
    step.movesWanted = count.value_or(1);
    step.startsAfresh = true;
    if (step.writes())
        return readWritingTask(step, space == text.size() ? std::nullopt : count, progress);

    const auto obstacle = step.puzzle->obstacle();
    if (step.deed == LessonTask::Mend && !obstacle)
        throw InputError(say("There is nothing to mend: this puzzle can be solved."));
    if (obstacle && step.deed != LessonTask::Mend && step.deed != LessonTask::MakeMoves)
        throw InputError(say("Nobody could do this. %1", obstacle->why));
    if (step.deed == LessonTask::OpenPanel && !pointsAtPanel(step))
        throw InputError(say("Say which panel is to be opened, as in: @point space/rule"));
    if (step.redraws() && !findKind(step.puzzle->kindName()).map)
        throw InputError(say("Only a maze or a graph can be redrawn."));
    if (step.deed == LessonTask::SolveShortest) step.bestCost = bestCostOf(*step.puzzle, progress);
    if (step.deed == LessonTask::FillTable)
        step.table = makeTableTask(step.puzzle, step.search(), visitsDoneBefore(step, soFar),
                                   space == text.size() ? std::nullopt : count);
    step.view = viewForTask(step);
}

void expectOneCheck(const LessonStep& step) {
    if (step.model && !step.writes())
        throw InputError(say("A @model needs one of: @do write, @do improve, @do overestimate."));
    const bool answerable =
        !step.answers.empty() || std::ranges::any_of(step.choices, &LessonChoice::right);
    if (step.question.empty() && (answerable || !step.choices.empty()))
        throw InputError(say("This step has answers, but no @ask."));
    if (!step.question.empty() && !answerable)
        throw InputError(say("This step's %1 needs an @answer, or a @right choice.",
                             step.predicts ? "@predict" : "@ask"));
    if (!step.answers.empty() && !step.choices.empty())
        throw InputError(say("A step has either @answer, or @right and @wrong, but not both."));
    if (step.predicts && step.deed == LessonTask::FillTable)
        throw InputError(say("A step has either a table or @predict. Make two steps of this one."));
    if (!step.question.empty() && !step.predicts && step.deed != LessonTask::Nothing)
        throw InputError(say("A step has either @do or @ask. Make two steps of this one."));
}

} // namespace statewalk
