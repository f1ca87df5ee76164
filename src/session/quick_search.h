#pragma once

#include "search/config.h"
#include "search/trace/trace.h"

#include <optional>

namespace statewalk {

/// Records a whole search at once, so that it can be shown while a map is being dragged. Empty if
/// the search is too long for one frame. The heuristic is the one that SearchRun will choose when
/// it is given this map.
std::optional<Trace> searchWithinAFrame(const PuzzlePtr& map, const SearchConfig& config);

/// Whether a heuristic that was chosen for another map should make way for this map's default.
bool isPoorOn(const Puzzle& map, const std::string& heuristic);

} // namespace statewalk
