#pragma once

#include "lessons/guided/lesson.h"
#include "search/core/progress.h"

namespace statewalk {

/// Reads the words after @do into the step. `soFar` has the steps before it. Throws InputError.
void readTask(LessonStep& step, const std::string& text, const Lesson& soFar,
              const Progress& progress);

/// Throws InputError if the step's task, question and answers do not fit together.
void expectOneCheck(const LessonStep& step);

} // namespace statewalk
