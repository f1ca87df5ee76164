#pragma once

#include "search/core/algorithm.h"

namespace statewalk {

/// In the order in which a course meets them.
const std::vector<Algorithm>& algorithms();

/// Throws InputError for an unknown name.
const Algorithm& findAlgorithm(std::string_view name);

} // namespace statewalk
