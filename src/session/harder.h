#pragma once

#include "model/puzzle.h"

#include <stop_token>

namespace statewalk {

/// Finds the next challenge after a puzzle whose best known solution costs `cost`: a start that is
/// proven to be further from the goal, or else the next larger puzzle of its kind. Null if there is
/// neither. It searches, so run it as a Job.
PuzzlePtr harderThan(const Puzzle& puzzle, double cost, const std::string& defaultGoal = {},
                     const std::stop_token& cancel = {});

} // namespace statewalk
