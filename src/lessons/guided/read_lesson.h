#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

namespace statewalk {

/// A function that makes a puzzle from its setup, or throws InputError. The window passes one that
/// also refuses puzzles too large to show.
using PuzzleMaker = std::function<PuzzlePtr(const Setup&)>;

/// Reads a lesson's file, and fills in its placeholders, such as {shortest}. Throws one InputError
/// that lists every mistake, a line for each. Throws SearchAborted when cancelled.
Lesson readLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress = {});

/// Reads only a lesson's title, its sentence and what each step shows, which is quick. The steps
/// get no words and no tasks. Prolog is not started, so a puzzle that needs it may be a stand-in.
/// Throws as readLesson() does.
Lesson skimLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress = {});

/// Whether a file is meant to be a lesson, even one with mistakes in it.
bool looksLikeLesson(std::string_view bytes);

} // namespace statewalk
