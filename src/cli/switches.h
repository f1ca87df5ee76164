#pragma once

#include "cli/arguments.h"
#include "search/core/rules.h"

namespace statewalk::cli {

/// The choices that textbooks make differently.
Options switchOptions();

/// Throws InputError for a bad value, or a switch that none of these algorithms has.
SearchRules readRules(const Arguments& arguments, const std::vector<std::string>& algorithmNames);

} // namespace statewalk::cli
