#pragma once

#include "lessons/guided/read_lesson.h"
#include "puzzles/catalog.h"
#include "text/input_error.h"

#include <QString>

namespace statewalk {

/// What a lesson's author is told about this text, or "none".
inline QString mistakesIn(const std::string& text) {
    try {
        readLesson(text, makePuzzle);
    } catch (const InputError& error) {
        return error.what();
    }
    return "none";
}

} // namespace statewalk
