#pragma once

#include "lessons/guided/lesson.h"

namespace statewalk {

/// What the pupil has done so far, which a lesson step's task is checked against.
struct PupilProgress {
    const Puzzle& puzzle; ///< the puzzle on show
    const Path& path;
    const std::vector<bool>& byPupil; ///< for each move: false if the solver made it
    int position = 0;                 ///< how many of the path's moves have been played
    bool searchWatched = false;       ///< the step's search has been played to its end
    bool leapt = false;               ///< one click made several moves, and chose them too
    bool raceWatched = false;         ///< the race has been played to its end
    bool panelOpen = false;           ///< the panel that the step points at is open
    std::optional<double> costFound;  ///< of the route that the step's search has found
    std::optional<double> bestCost;   ///< of the puzzle on show, once it is proven
};

/// The result of checking a lesson step's task.
struct StepStatus {
    bool done = false;
    std::string setback; ///< a message for a pupil who reached the goal, but not as was asked
    bool lost = false;   ///< the pupil has changed to a puzzle that is not the step's
    int movesMade = 0;   ///< for a task of making moves: how many so far

    friend bool operator==(const StepStatus&, const StepStatus&) = default;
};

/// Checks whether the pupil has done the step's task.
StepStatus checkTask(const LessonStep& step, const PupilProgress& progress);

/// Whether the typed text answers the step's question. Letter case makes no difference, and nor
/// does the way a number is written: "7", "seven" and "7 moves" are the same.
bool isRightAnswer(const LessonStep& step, std::string_view typed);

/// Whether the typed text can stand as a prediction: it must be a number if the answer is one.
bool isFitPrediction(const LessonStep& step, std::string_view typed);

/// The answer to the step's question, as it is shown to the pupil. Empty if it has no question.
std::string rightAnswerOf(const LessonStep& step);

/// The step's task as an instruction, such as "Reach the goal by hand." Empty if it has no task.
std::string describeTask(const LessonStep& step);

} // namespace statewalk
