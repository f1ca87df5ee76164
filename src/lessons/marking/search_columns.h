#pragma once

#include "lessons/marking/submission.h"

#include <functional>
#include <map>

// The columns of an answer sheet that say what kind of exercise a row is, and under which rules.
namespace statewalk {

/// The names of those columns, in the order in which a form has them.
std::vector<std::string> searchColumns();

/// The cells that describe an exercise, by their columns. Empty cells are left out.
std::map<std::string, std::string> writeSearchCells(Task task, const SearchConfig& search,
                                                    TraceExtent extent);

/// Sets an answer's task, search and extent. `cell` gives the text in a column. Throws InputError.
void readSearchCells(Submission& answer,
                     const std::function<std::string(const std::string&)>& cell);

} // namespace statewalk
