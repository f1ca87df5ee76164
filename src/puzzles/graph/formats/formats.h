#pragma once

#include "puzzles/graph/formats/builder.h"
#include "text/likeness.h"

// The file formats for graphs. The readers throw InputError.
namespace statewalk::graph {

/// Reads a graph file in any of the formats. `estimates` is an optional second file, of estimates.
Drawing readGraph(std::string_view bytes, bool directed = false, std::string_view estimates = {});

/// How much a decoded text looks like a graph.
Likeness likenessToGraph(std::string_view text);

// csv_tables.cpp

/// The character between the cells of a CSV text. Empty if no header names the columns.
std::optional<char> separatorOfTables(std::string_view text);
/// Reads CSV tables. Returns false, and reads nothing, if no header names the columns.
bool readTables(std::string_view text, Builder& builder);

// write_tables.cpp

/// Writes a table of nodes and then a table of edges. readGraph() makes the same graph from them.
std::string writeTables(const Network& network, int start, const std::vector<int>& goals);

// prolog_facts.cpp

bool looksLikeFacts(std::string_view text);
void readFacts(std::string_view text, Builder& builder);

// plain_lists.cpp

Likeness likenessToEdgeList(std::string_view text);
void readEdgeList(std::string_view text, Builder& builder);
void readEstimateList(std::string_view text, Builder& builder);

// foreign_formats.cpp

/// Names the text's format if it is a graph format that Statewalk cannot read, such as "a Graphviz
/// DOT file".
std::optional<std::string> foreignFormatOf(std::string_view text);

} // namespace statewalk::graph
