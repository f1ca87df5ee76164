#pragma once

#include "model/puzzle.h"

#include <QString>

namespace statewalk {

/// Reads a list of the names of a puzzle's states. Throws InputError for an unknown name, and for a
/// text that can be cut into names in more than one way.
std::vector<State> readNameList(const Puzzle& puzzle, const QString& text);

} // namespace statewalk
