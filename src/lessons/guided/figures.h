#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

namespace statewalk {

/// Puts the value of each {figure} in its place: {shortest}, {states}, {expanded bfs} and so on.
/// Throws InputError for one that is unknown or cannot be worked out.
std::string fillInFigures(const std::string& text, const LessonStep& step,
                          const Progress& progress);

/// The cost of a best solution. Throws InputError if there is none, or it cannot be proven.
double bestCostOf(const Puzzle& puzzle, const Progress& progress);

} // namespace statewalk
