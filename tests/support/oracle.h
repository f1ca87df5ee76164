#pragma once

#include <string>
#include <unordered_map>

// Plain breadth-first searches over strings. They share no code with the product.
namespace statewalk::testing {

using Distances = std::unordered_map<std::string, int>;

/// A board is a digit for each cell: "123804765".
Distances tileDistances(const std::string& goal, int columns);

/// A position is a digit for each ring, smallest first: its peg, from 0.
Distances hanoiDistances(const std::string& goal, int pegs);

/// The same, where a ring may only make these hops: "01 12" is peg 0 to 1, and 1 to 2.
Distances hanoiDistancesFrom(const std::string& start, const std::string& hops);

} // namespace statewalk::testing
