#pragma once

#include "model/growth.h"

namespace statewalk::queens {

/// On larger boards, counting the states one by one would keep people waiting.
constexpr int largestCounted = 12;

/// Exact up to `largestCounted`, and an estimate beyond it.
double countStates(int size);

Growth growthBySize(int size);

} // namespace statewalk::queens
