#pragma once

#include "model/puzzle.h"
#include "text/input_error.h"

namespace statewalk {

/// The error for a valid map that lacks a start or a goal. The console refuses such a map. The
/// window opens standIn(), a puzzle with those filled in, since they are easy to change there.
class IncompleteSetup : public InputError {
public:
    IncompleteSetup(const std::string& message, PuzzlePtr standIn)
        : InputError(message), standIn_(std::move(standIn)) {}

    [[nodiscard]] const PuzzlePtr& standIn() const { return standIn_; }

private:
    PuzzlePtr standIn_;
};

} // namespace statewalk
