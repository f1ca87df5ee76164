#pragma once

#include "model/puzzle.h"

namespace statewalk {

struct OptionValue {
    std::string value;
    std::string title;
};

/// A setting of a puzzle: --rings on the command line, a drop-down list in the window.
struct PuzzleOption {
    std::string name;
    std::string placeholder; ///< the N of "--rings N"
    std::string help;
    std::string title;
    std::vector<OptionValue> inWindow; ///< the only values that the window can show
    bool shapesState = true;           ///< a state that suits one value suits no other
};

struct Example {
    std::string title;
    Setup setup;
};

/// A family of puzzles, as the catalog lists it.
struct PuzzleKind {
    std::string name; ///< on the command line and in saved files
    std::string title;
    std::vector<PuzzleOption> options;
    std::vector<Example> examples; ///< the window opens on the first
    /// Throws InputError.
    PuzzlePtr (*make)(const Setup& setup) = nullptr;
};

} // namespace statewalk
