#pragma once

#include "model/state.h"
#include "text/scanner.h"

#include <array>

// For the puzzles whose moves are directions.
namespace statewalk {

/// A move is a place in this list.
constexpr std::array<std::string_view, 4> directionNames{"left", "up", "right", "down"};

/// The moves that a token names: a word such as "left", or initials such as "LUUR". Returns no
/// moves for any other token.
std::vector<Move> directionsIn(const Token& token);

/// Whether a line is the title of a list of directions, and not a mistyped first move.
bool isTitleOfDirections(const Tokens& line);

} // namespace statewalk
