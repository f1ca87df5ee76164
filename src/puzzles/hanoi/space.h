#pragma once

#include "puzzles/hanoi/rule.h"
#include "puzzles/hanoi/towers.h"

// The whole space of Hanoi: its shape, its rule and its growth.
namespace statewalk::hanoi {

/// Empty where the drawing would be too crowded to read.
std::optional<Point> placeInSpace(Towers towers, State state);

std::vector<std::string> describeRule(Rule rule, int pegs);

Growth growthByRings(Towers towers, Rule rule);

} // namespace statewalk::hanoi
