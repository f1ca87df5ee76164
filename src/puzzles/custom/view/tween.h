#pragma once

#include "puzzles/custom/view/drawing.h"

namespace statewalk::custom {

/// The drawing part of the way through a move. Nothing hops above `ceiling`.
Drawing tween(const Drawing& from, const Drawing& to, double fraction, double ceiling);

} // namespace statewalk::custom
