#pragma once

#include "puzzles/graph/builder.h"

// The forms that a graph is written in. The readers throw InputError.
namespace statewalk::graph {

/// Reads a file in any of the forms, and with it a file of estimates, unless that is empty.
Drawing readGraph(std::string_view bytes, bool directed = false, std::string_view estimates = {});

// csv_tables.cpp

/// False, with nothing read, if the text has no header that names the columns.
bool readTables(std::string_view text, Builder& builder);
/// A table of nodes and then a table of edges, from which readGraph() makes the same graph.
std::string writeTables(const Network& network, int start, int goal);

// prolog_facts.cpp

bool looksLikeFacts(std::string_view text);
void readFacts(std::string_view text, Builder& builder);

// plain_lists.cpp

void readEdgeList(std::string_view text, Builder& builder);
void readEstimateList(std::string_view text, Builder& builder);

} // namespace statewalk::graph
