#pragma once

#include "lessons/guided/lesson_lines.h"
#include "model/setup.h"

// The Prolog in a lesson: the rules of a puzzle, or else a heuristic for a built-in one.
namespace statewalk {

/// Whether the puzzle itself is written in Prolog.
bool hasOwnRules(const Setup& setup);

/// Empty if the setup has none.
std::string prologOf(const Setup& setup);
Setup withProlog(Setup setup, const std::string& text);

/// The whole text that a @model line stands for, and how many of its lines come before the block.
struct ModelText {
    std::string text;
    int linesBefore = 0;
};

/// `given` is the text that the pupil begins with. Throws InputError.
ModelText readModelText(const LessonLine& line, const std::string& given);

} // namespace statewalk
