#pragma once

#include "model/puzzle.h"
#include "text/likeness.h"

namespace statewalk {

struct OptionValue {
    std::string value;
    std::string title;
};

/// A setting of a puzzle: --rings on the command line, a drop-down list in the window.
struct PuzzleOption {
    std::string name;
    std::string placeholder; ///< the N of "--rings N"; empty for a flag, which is "yes" when given
    std::string help;
    std::string title;
    std::vector<OptionValue> inWindow; ///< the only values that the window can show
    bool shapesState = true;           ///< a state that suits one value suits no other
    bool namesFile = false;            ///< the setup gets the file's contents, not its name
};

struct Example {
    std::string title;
    Setup setup;
};

/// For puzzles that are played on a map which people draw, open and save.
struct MapFormat {
    std::string fileFilter; ///< "Mazes (*.txt *.lay)"
    std::string suffix;     ///< of the form that Statewalk writes
};

/// Makes a new map from a few numbers.
struct Generator {
    struct Number {
        std::string title;
        int least = 0;
        int most = 0;
        std::optional<int> usual; ///< empty for a seed, which is suggested at random
    };

    std::string title;
    std::vector<Number> numbers;
    PuzzlePtr (*make)(const Puzzle& current, const std::vector<int>& numbers) = nullptr;
};

/// For a puzzle whose written states a spreadsheet may take for numbers or dates.
struct SpreadsheetCare {
    /// Another way to write such a state, which stays text.
    std::string (*protect)(const std::string& state) = nullptr;
    /// Undoes what a spreadsheet did to a cell. Throws InputError where that cannot be done.
    std::string (*repair)(const std::string& cell) = nullptr;
};

/// A family of puzzles, as the catalog lists it.
struct PuzzleKind {
    std::string name; ///< on the command line and in saved files
    std::string title;
    std::vector<PuzzleOption> options;
    std::vector<Example> examples; ///< the window opens on the first
    /// Throws InputError.
    PuzzlePtr (*make)(const Setup& setup) = nullptr;
    std::optional<MapFormat> map; ///< with one, --file gives the map and not the start
    std::vector<Generator> generators;
    /// For decoded text, which may be a start or a map. Without it, every text is Likeness::Faint.
    Likeness (*resembles)(std::string_view text) = nullptr;
    SpreadsheetCare inSpreadsheets;
    bool listsSuccessors = false; ///< no rule gives their order, so a worksheet must print them
};

} // namespace statewalk
