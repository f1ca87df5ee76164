#pragma once

#include "lessons/marking/submission.h"
#include "search/core/progress.h"
#include "text/table.h"

namespace statewalk {

/// The verdict is known at once. Only the shortest length is worth this wait.
constexpr double secondsForMarkingProof = 10;

/// A row for each answer, in order, a note that sums them up, and then any warnings. Each
/// different problem is solved once, within the budget. Throws StoppedShort when cancelled.
Table mark(const std::vector<Submission>& answers,
           Budget budget = {.seconds = secondsForMarkingProof}, const Progress& progress = {});

} // namespace statewalk
