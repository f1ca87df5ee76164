#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

// What a pupil writes in Prolog is judged by what it does, and never by its text.
namespace statewalk {

/// What a lesson has to say about a pupil's rules or heuristic.
struct Review {
    bool right = false;
    std::string remark;         ///< what differs from the model answer, or what has been achieved
    std::optional<State> state; ///< the one that the remark calls "this state"
};

/// Whether the step's task is about a heuristic, and not only about a puzzle's rules.
bool judgesHeuristic(const LessonStep& step);

/// Judges the step's puzzle as the pupil has rewritten it. It waits for Prolog, so call it in a
/// job. A fault that shows only now makes the answer wrong. Throws SearchAborted when cancelled.
Review judgeWriting(const LessonStep& step, const Puzzle& written, const Progress& progress = {});

/// Says the first way in which rules behave unlike the model's. It is empty if there is none. The
/// pupil may name the moves, and write the states, in any way. Throws InputError.
std::string howRulesDiffer(const Puzzle& written, const Puzzle& model, const Progress& progress);

} // namespace statewalk
