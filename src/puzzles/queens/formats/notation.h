#pragma once

#include "model/state.h"

#include <string>
#include <string_view>
#include <vector>

// The readers throw InputError.
namespace statewalk::queens {

/// Reads a board size, such as "8" or "8x8". An empty text gives the usual size.
int readSize(std::string_view text);

/// Reads the queens' rows, as "[2,4,1]", "2 4 1" or "241". It refuses queens that attack each
/// other.
State readPlacement(int size, std::string_view bytes);
std::string writePlacement(State state);

/// Reads a list of moves. Each is written as "place(3)", "row 3" or just "3".
std::vector<Move> readRows(int size, std::string_view bytes);

std::string drawAsText(int size, State state);

} // namespace statewalk::queens
