#pragma once

#include "puzzles/graph/formats/list_lines.h"
#include "text/likeness.h"

// The file formats for graphs. Each has a test of whether a text is meant to be in that format, and
// a reader, which throws InputError unless it can account for every line.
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

// For the next three, `code` is the text from its first line of code on, with that line's number.

// xml_formats.cpp

bool isGraphXml(Line code);
void readGraphXml(Line code, Builder& builder);

// dot.cpp

bool isDot(Line code);
void readDot(Line code, Builder& builder);

// dictionaries.cpp

bool isDictionary(Line code);
void readDictionaries(Line code, Builder& builder);

// matrix_text.cpp

bool isMatrixText(std::string_view text);
void readMatrixText(std::string_view text, Builder& builder);

// neighbour_lists.cpp

bool isNeighbourList(std::string_view text);
void readNeighbourList(std::string_view text, Builder& builder);

// prolog_facts.cpp

bool looksLikeFacts(std::string_view text);
void readFacts(std::string_view text, Builder& builder);

// plain_lists.cpp

Likeness likenessToEdgeList(std::string_view text);
void readEdgeList(std::string_view text, Builder& builder);
void readEstimateList(std::string_view text, Builder& builder);

// foreign_formats.cpp

/// Names the text's format if it is a graph format that Statewalk cannot read, such as "a Pajek
/// file".
std::optional<std::string> foreignFormatOf(std::string_view text);

} // namespace statewalk::graph
