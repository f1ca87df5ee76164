#pragma once

#include "model/picture.h"
#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

/// A picture of a state with thick, plain rings, which can be told apart when it is very small.
Picture smallTowers(Towers towers, State state);

} // namespace statewalk::hanoi
