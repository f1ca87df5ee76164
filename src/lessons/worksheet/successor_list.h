#pragma once

#include "model/puzzle.h"

// Printed lists of successors. A pupil needs one to trace a search by hand in a puzzle, such as a
// graph, where no rule gives the order of a state's successors. Each state has the value of
// `heuristic` beside it, unless that name is empty.
namespace statewalk {

/// Lines that list the successors of every state. Empty if the puzzle needs no list, or has too
/// many states for one.
std::vector<std::string> listAllSuccessors(const Puzzle& puzzle, const std::string& heuristic);

/// Lines that list the successors for one exercise, where the puzzle has too many states to list
/// them all. They cover the expanded states, and those states' successors too, so as not to give
/// the answer away. Empty for any other puzzle.
std::vector<std::string> listSuccessorsAround(const std::vector<State>& expanded,
                                              const Puzzle& puzzle, const std::string& heuristic);

} // namespace statewalk
