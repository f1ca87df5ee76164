#pragma once

#include "model/puzzle.h"

namespace statewalk {

/// What a worksheet calls the puzzle.
std::string titleOnPaper(const Puzzle& puzzle);

/// The puzzle's rule as one paragraph, for a pupil who has only the paper.
std::string ruleOnPaper(const Puzzle& puzzle);

/// The lines of Prolog that a pupil needs if the rules have no words: the whole program if it is
/// short, and otherwise its step rules. It is empty for any other puzzle.
std::vector<std::string> programOnPaper(const Puzzle& puzzle);

/// What h is, in a sentence or two.
std::string heuristicOnPaper(const Puzzle& puzzle, const std::string& name);

/// Whether those lines define the heuristics, so that a pupil can work out h from them.
bool printsHeuristics(const Puzzle& puzzle);

} // namespace statewalk
