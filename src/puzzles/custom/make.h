#pragma once

#include "model/puzzle.h"

namespace statewalk::custom {

/// Makes the puzzle that a setup's rules describe. The last few are remembered.
///
/// For a fault in the rules it throws IncompleteSetup, whose stand-in lists the faults. On a thread
/// that may not wait, it gives a stand-in that is not loaded, unless the puzzle is remembered.
PuzzlePtr makeFromRules(const Setup& setup);

} // namespace statewalk::custom
