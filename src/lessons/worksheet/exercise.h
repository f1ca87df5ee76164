#pragma once

#include "lessons/worksheet/worksheet.h"

namespace statewalk {

/// Words the question, and works out its answer. Throws StoppedShort.
Exercise makeExercise(Task task, const PuzzlePtr& puzzle, const WorksheetOrder& order,
                      const Progress& progress);

/// All that a pupil must be told for the order's tasks to have one right answer.
std::vector<std::string> instructionsFor(const WorksheetOrder& order);

} // namespace statewalk
