#pragma once

#include "model/puzzle.h"

#include <iosfwd>

namespace statewalk::cli {

/// A way to write a whole space. It writes as it goes, and stops when the output fails.
struct GraphFormat {
    std::string_view name;
    void (*write)(const Puzzle& puzzle, std::ostream& out) = nullptr;
};

/// Throws InputError.
const GraphFormat& findGraphFormat(std::string_view name);

} // namespace statewalk::cli
