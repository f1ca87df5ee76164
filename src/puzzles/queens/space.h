#pragma once

#include "model/growth.h"

namespace statewalk::queens {

/// The largest board whose states are counted one by one. Larger boards would take too long.
constexpr int largestCounted = 12;

/// The number of states. It is exact up to `largestCounted`, and an estimate beyond that.
double countStates(int size);

Growth growthBySize(int size);

} // namespace statewalk::queens
