#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

namespace statewalk {

/// Makes a setup's puzzle, or throws InputError. The window's is stricter than the catalog's.
using PuzzleMaker = std::function<PuzzlePtr(const Setup&)>;

/// Reads a lesson's text, and works out its figures. Throws an InputError that gives each mistake
/// a line of its own, and StoppedShort when cancelled.
Lesson readLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress = {});

/// Whether a file that was opened is meant as a lesson, faulty or not.
bool looksLikeLesson(std::string_view bytes);

} // namespace statewalk
