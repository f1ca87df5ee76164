#pragma once

#include "model/puzzle.h"
#include "model/storyboard.h"

namespace statewalk::prompt {

/// How an animation is drawn. The console writes what the original programs wrote. The window's
/// terminal is read from the back of a room, so it draws large and shows where the animation is.
enum class Look { Original, Classroom };

inline std::unique_ptr<Storyboard> storyboardOf(const Puzzle& puzzle, Look look) {
    std::unique_ptr<Storyboard> usual = puzzle.storyboard();
    std::unique_ptr<Storyboard> large = look == Look::Classroom ? usual->enlarged() : nullptr;
    return large ? std::move(large) : std::move(usual);
}

} // namespace statewalk::prompt
