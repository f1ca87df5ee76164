#pragma once

#include "search/trace/trace.h"

namespace statewalk {

/// The algorithm's pseudo-code, rewritten for the rules in force.
std::vector<CodeLine> pseudoCodeFor(const Algorithm& algorithm, const SearchRules& rules);

/// Whether this is the line that has just run, at that cursor.
bool hasJustRun(const CodeLine& line, const Trace& trace, int cursor);

} // namespace statewalk
