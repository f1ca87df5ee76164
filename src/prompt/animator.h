#pragma once

#include "prompt/look.h"

namespace statewalk::prompt {

/// The bytes that play a path on a VT100. The original waits for ENTER after the opening and
/// after every move.
class Animator {
public:
    Animator(PuzzlePtr puzzle, Path path, Look look = Look::Original);

    [[nodiscard]] int length() const { return path_.length(); }

    [[nodiscard]] std::string opening() const;
    /// The bytes that animate one move. Moves are counted from 0.
    [[nodiscard]] std::string move(int index) const;
    [[nodiscard]] std::string closing() const;

private:
    PuzzlePtr puzzle_;
    Path path_;
    Look look_;
    std::unique_ptr<Storyboard> storyboard_;
};

} // namespace statewalk::prompt
