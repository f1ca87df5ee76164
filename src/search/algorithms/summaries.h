#pragma once

#include "search/core/algorithm.h"

namespace statewalk {

/// The idea of an algorithm, in one sentence for a pupil. The sentence names the algorithm.
std::string summaryOf(const Algorithm& algorithm);

} // namespace statewalk
