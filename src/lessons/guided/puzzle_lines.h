#pragma once

#include "lessons/guided/lesson_lines.h"
#include "model/setup.h"

// The lines of a lesson that say what the puzzle is: @puzzle, @start, @goal, @map, @prolog and the
// puzzle's options.
namespace statewalk {

bool changesSetup(const LessonLine& line, const Setup& setup);

/// The setup as it is after each of one step's lines.
std::vector<Setup> setupsAfter(const std::vector<LessonLine>& changes, Setup setup);

} // namespace statewalk
