#pragma once

#include "lessons/worksheet/worksheet.h"

namespace statewalk {

/// Makes one exercise about the puzzle's start: its question, and the answer for the key. Throws
/// SearchAborted when cancelled, or when the answer cannot be proven.
Exercise makeExercise(Task task, const PuzzlePtr& puzzle, const WorksheetOrder& order,
                      const Progress& progress);

/// Makes an exercise that asks for a list of the first states that a search expands.
Exercise makeListExercise(const PuzzlePtr& puzzle, const WorksheetOrder& order,
                          const SearchConfig& search, const Progress& progress);

/// The rules of a search, as a pupil needs them to trace it.
std::vector<std::string> rulesForPupils(const SearchConfig& search, const Puzzle& puzzle);

/// The instructions at the top of a worksheet: all that a pupil must be told for each task to have
/// one right answer.
std::vector<std::string> instructionsFor(const WorksheetOrder& order);

/// The heuristic whose values go into a list of successors. It is `used`, unless the list would
/// then answer an exercise that asks pupils to work those values out.
std::string heuristicToList(const WorksheetOrder& order, const std::string& used);

} // namespace statewalk
