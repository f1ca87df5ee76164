#pragma once

#include "text/likeness.h"

namespace statewalk::custom {

/// How much a decoded text looks like the rules of a puzzle, even with mistakes. It does not start
/// Prolog. A graph of facts is None, and a text that could well be either is Likely. It is
/// Faint for a program that should count as rules only if it cannot be read as a graph.
Likeness likenessToRules(std::string_view text);

} // namespace statewalk::custom
