#pragma once

#include "model/state.h"

#include <string>
#include <string_view>
#include <vector>

// The readers throw InputError.
namespace statewalk::queens {

/// "8" or "8x8". The usual size for an empty text.
int readSize(std::string_view text);

/// "[2,4,1]", "2 4 1" or "241". Refuses queens that attack each other.
State readPlacement(int size, std::string_view bytes);
std::string writePlacement(State state);

/// "place(3)", "row 3" or just "3", for each move.
std::vector<Move> readRows(int size, std::string_view bytes);

std::string drawAsText(int size, State state);

} // namespace statewalk::queens
