#pragma once

#include "prompt/look.h"
#include "search/solve.h"

namespace statewalk::prompt {

/// What the prompt needs from the program that it runs in. The first two are required.
struct Host {
    using Solved = std::function<void(const Outcome&)>;

    /// Writes bytes to the terminal. Lines end in a bare LF.
    std::function<void(std::string_view bytes)> write;
    /// Must call `solved` on the prompt's thread, at once or later. The prompt cancels through
    /// the options' budget; calling `solved` after that, or after the prompt is gone, does nothing.
    std::function<void(const PuzzlePtr&, const SolveOptions&, Solved solved)> solve;

    std::function<void(const PuzzlePtr&, const Path&)> animationStarted;
    std::function<void(int movesDone)> animationStepped;
    std::function<void()> halted;

    /// Whether Ctrl+C halts when there is nothing else for it to stop.
    bool interruptHalts = false;
    Look look = Look::Original;

    /// Whether the host calls poll() every few milliseconds while Prolog runs. If it does not, the
    /// prompt waits for Prolog.
    bool polls = false;
    /// How long Prolog may work on one answer.
    double secondsForAnswer = 5;
};

} // namespace statewalk::prompt
