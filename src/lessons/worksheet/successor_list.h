#pragma once

#include "lessons/worksheet/worksheet.h"

// Where no rule gives the order of a state's successors, a pupil who traces a search needs a list.
namespace statewalk {

/// The list for the whole puzzle. Empty where none is needed, or it would be too long.
std::vector<std::string> listAllSuccessors(const WorksheetOrder& order);

/// In place of too long a list: one for the expanded states, and for their successors too, so
/// that it does not give the answer away. Otherwise empty.
std::vector<std::string> listSuccessorsAround(const std::vector<State>& expanded,
                                              const WorksheetOrder& order);

} // namespace statewalk
