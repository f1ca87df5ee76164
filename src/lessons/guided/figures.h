#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

namespace statewalk {

/// Replaces each placeholder in a lesson's text, such as {shortest}, {states} or {expanded bfs},
/// with its value for the step's puzzle, or for its model answer if it has one. Throws InputError
/// for a placeholder that is unknown or cannot be worked out.
std::string fillInFigures(const std::string& text, const LessonStep& step,
                          const Progress& progress);

/// The cost of an optimal solution. Throws InputError if there is no solution, or if none can be
/// proven optimal.
double bestCostOf(const Puzzle& puzzle, const Progress& progress);

/// How many states the step's search explores on this puzzle. Throws InputError.
int statesExplored(const Puzzle& puzzle, const LessonStep& step, const Progress& progress);

} // namespace statewalk
