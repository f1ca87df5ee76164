#pragma once

#include "model/puzzle.h"

#include <iosfwd>

namespace statewalk::cli {

/// A file format for a puzzle's whole state space, such as DOT.
struct GraphFormat {
    std::string_view name;
    /// Writes the states and moves as it finds them, and stops if the output fails.
    void (*write)(const Puzzle& puzzle, std::ostream& out) = nullptr;
};

/// The format with this name. Throws InputError if there is none.
const GraphFormat& findGraphFormat(std::string_view name);

} // namespace statewalk::cli
