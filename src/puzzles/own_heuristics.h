#pragma once

#include "model/puzzle_kind.h"

// A user's own heuristics for a built-in puzzle: the clauses estimate(Name, State, Goal, H).
namespace statewalk {

/// The option of a setup that holds their text.
constexpr auto heuristicFileOption = "heuristic-file";

/// Makes a puzzle of that kind, with the heuristics of the setup's text after its built-in ones. A
/// built-in heuristic that shares a name with one of them is then called "built-in-NAME".
///
/// A fault in the text is thrown as an IncompleteSetup. Its stand-in can be played, has faults(),
/// and keeps the text. On a thread that may not wait, the result may not be loaded yet.
PuzzlePtr makeWithOwnHeuristics(const PuzzleKind& kind, Setup setup);

/// The same puzzle without the user's heuristics, as its own class.
const Puzzle& withoutOwnHeuristics(const Puzzle& puzzle);

/// `next`, with the heuristics that the user wrote for `current`, if both are of one kind.
PuzzlePtr keepingOwnHeuristics(const Puzzle& current, PuzzlePtr next);

} // namespace statewalk
