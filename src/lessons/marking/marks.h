#pragma once

#include "lessons/marking/submission.h"
#include "search/core/progress.h"
#include "text/table.h"

namespace statewalk {

/// How long marking searches for a problem's optimal solution. Whether an answer reaches the goal
/// is known without any search.
constexpr double secondsForMarkingProof = 10;

/// Marks a class's answers. The table has a row for each answer, in order; its notes are a summary
/// and then any warnings. The columns about traces are there only if some exercise asks for more
/// than a solution. Each distinct problem is solved once, within the budget. Throws SearchAborted
/// when cancelled.
Table mark(const std::vector<Submission>& answers,
           Budget budget = {.seconds = secondsForMarkingProof}, const Progress& progress = {});

} // namespace statewalk
