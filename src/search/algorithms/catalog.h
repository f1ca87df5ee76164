#pragma once

#include "search/core/algorithm.h"

namespace statewalk {

/// All the algorithms, in the order in which a course teaches them.
const std::vector<Algorithm>& algorithms();

/// Throws InputError for an unknown name.
const Algorithm& findAlgorithm(std::string_view name);

} // namespace statewalk
