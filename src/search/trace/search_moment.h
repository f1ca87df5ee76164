#pragma once

#include "model/stage.h"
#include "search/trace/trace.h"

// What a puzzle's own picture shows of a recorded search.
namespace statewalk {

/// The whole picture at one cursor.
Moment momentAt(const Trace& trace, int cursor);

/// The states that the search has reached by a cursor, and how far each is from the start.
std::shared_ptr<const ReachedStates> reachedAt(const Trace& trace, int cursor);
/// What has happened to them between two cursors, followed by the solution if it has been found.
ReachedStates changesBetween(const Trace& trace, int earlier, int cursor);
void addSolution(ReachedStates& reached, const Path& path);

/// What the search knows at a cursor about each state that it has reached.
std::vector<Finding> findingsAt(const Trace& trace, int cursor);
FindingWidths findingWidthsOf(const Trace& trace);

} // namespace statewalk
