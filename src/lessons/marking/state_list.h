#pragma once

#include "model/puzzle.h"

#include <QStringList>

namespace statewalk {

/// Cuts a text at each of the marks that stands outside all brackets.
QStringList cutOutsideBrackets(const QString& text, const QString& marks);

/// Reads a list of states, such as "S A C G", "S,A,C,G", "S->A->C->G" or "SACG". Throws InputError
/// if it cannot be read, or can be read in more than one way.
std::vector<State> readStateList(const Puzzle& puzzle, std::string_view text);

/// Writes a list of states so that readStateList() reads it back.
std::string writeStateList(const Puzzle& puzzle, const std::vector<State>& states);

} // namespace statewalk
