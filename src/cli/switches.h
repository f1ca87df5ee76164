#pragma once

#include "cli/arguments.h"
#include "search/core/rules.h"

namespace statewalk::cli {

/// The options for the details of a search in which textbooks differ, such as --tie-break.
Options switchOptions();

/// Whether the command line says "--algorithm dijkstra --goal none".
bool asksForNoGoal(const Arguments& arguments);

/// Reads switchOptions(). Throws InputError for a bad value, or for an option that none of the
/// named algorithms takes.
SearchRules readRules(const Arguments& arguments, const std::vector<std::string>& algorithmNames);

} // namespace statewalk::cli
