#pragma once

#include "puzzles/hanoi/rule.h"
#include "puzzles/hanoi/towers.h"

// Describes Hanoi's state space: how to draw it, its rule in words, and how fast it grows.
namespace statewalk::hanoi {

/// A state's place in the drawing of the state space. Empty if the drawing would be too crowded.
std::optional<Point> placeInSpace(Towers towers, State state);

std::vector<std::string> describeRule(Rule rule, int pegs);

Growth growthByRings(Towers towers, Rule rule);

} // namespace statewalk::hanoi
