#pragma once

#include "model/puzzle.h"

namespace statewalk {

/// What a pupil's answer to a trace says.
struct WrittenTrace {
    std::vector<State> order;
    /// The path to each node of `order`, if the answer was written as paths.
    std::vector<std::vector<State>> paths;
    std::vector<State> solution; ///< the path to the goal, if the answer adds it
    std::optional<double> cost;  ///< of that path
};

/// Reads an order, which "path S A G, cost 5" may follow. "S; S A; S A B" may be three paths or
/// three rounds, so there can be two readings. The likelier one is first. Throws InputError if
/// there is none.
std::vector<WrittenTrace> readTrace(const Puzzle& puzzle, std::string_view text);

/// The walk through these states, if each follows from the one before it.
std::optional<Path> walkThrough(const Puzzle& puzzle, const std::vector<State>& states);

} // namespace statewalk
