#pragma once

#include "puzzles/graph/formats/prolog_clauses.h"

// Graph files are often not strict Prolog: they have # comments, names such as 1a, or rules with
// operators from a library. These functions make up the difference, and throw InputError.
namespace statewalk::graph {

/// The text without # comments, and with the spaces that Prolog needs. Every line keeps its number.
std::string asStrictProlog(std::string_view text);

/// The node that a term names: its text without quotes, comments or the spaces outside quotes.
EdgeEnd nameAsWritten(std::string term, int line);

/// Adds a clause that Prolog could not read, if it is plain what it means. The text begins on
/// `line`, perhaps with comments.
void addLooseClause(std::string_view text, int line, Clauses& clauses);

} // namespace statewalk::graph
