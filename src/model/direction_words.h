#pragma once

#include "model/state.h"
#include "text/scanner.h"

#include <array>

// For the puzzles whose moves are directions.
namespace statewalk {

/// A move is a place in this list.
constexpr std::array<std::string_view, 4> directionNames{"left", "up", "right", "down"};

/// "left", or initials such as "LUUR". Empty for any other token.
std::vector<Move> directionsIn(const Token& token);

/// A mistyped first move must not pass for a title.
bool isTitleOfDirections(const Tokens& line);

} // namespace statewalk
