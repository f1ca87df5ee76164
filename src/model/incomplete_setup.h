#pragma once

#include "model/puzzle.h"
#include "text/input_error.h"

namespace statewalk {

/// A map that is sound, but does not say where to start or where to go. The console refuses it.
/// The window opens the stand-in, which tells what was chosen, for there it is easily changed.
class IncompleteSetup : public InputError {
public:
    IncompleteSetup(const std::string& message, PuzzlePtr standIn)
        : InputError(message), standIn_(std::move(standIn)) {}

    [[nodiscard]] const PuzzlePtr& standIn() const { return standIn_; }

private:
    PuzzlePtr standIn_;
};

} // namespace statewalk
