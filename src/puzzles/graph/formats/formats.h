#pragma once

#include "puzzles/graph/formats/builder.h"
#include "text/likeness.h"

// The forms that a graph is written in. The readers throw InputError.
namespace statewalk::graph {

/// Reads a file in any of the forms, and with it a file of estimates, unless that is empty.
Drawing readGraph(std::string_view bytes, bool directed = false, std::string_view estimates = {});

/// For decoded text.
Likeness likenessToGraph(std::string_view text);

// csv_tables.cpp

/// Empty if the text has no header that names the columns.
std::optional<char> separatorOfTables(std::string_view text);
/// False, with nothing read, if there is no such header.
bool readTables(std::string_view text, Builder& builder);
/// A table of nodes and then a table of edges, from which readGraph() makes the same graph.
std::string writeTables(const Network& network, int start, int goal);

// prolog_facts.cpp

bool looksLikeFacts(std::string_view text);
void readFacts(std::string_view text, Builder& builder);

// plain_lists.cpp

Likeness likenessToEdgeList(std::string_view text);
void readEdgeList(std::string_view text, Builder& builder);
void readEstimateList(std::string_view text, Builder& builder);

// foreign_formats.cpp

/// Such as "a Graphviz DOT file", if the text is a graph in a format that is not read.
std::optional<std::string> foreignFormatOf(std::string_view text);

} // namespace statewalk::graph
