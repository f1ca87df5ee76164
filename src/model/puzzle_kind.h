#pragma once

#include "model/prompt_goal.h"
#include "model/puzzle.h"
#include "text/likeness.h"

namespace statewalk {

/// One entry of an option's drop-down list.
struct OptionValue {
    std::string value;
    std::string title;
};

/// A setting of a puzzle, such as its size. It is an option on the command line, and a drop-down
/// list in the window.
struct PuzzleOption {
    std::string name;
    std::string placeholder; ///< the N of "--size N". It is empty for a flag, whose value is "yes".
    std::string help;
    std::string title;
    std::vector<OptionValue> inWindow; ///< the values that the window offers and can show
    bool shapesState = true;           ///< changing it makes the old start and goal meaningless
    bool namesFile = false; ///< its value is a path, and the setup gets the file's contents
};

/// A problem for the Examples menu.
struct Example {
    std::string title;
    Setup setup;
};

/// The files of a puzzle that is played on a map, which people can open and save.
struct MapFormat {
    std::string fileFilter; ///< for the file dialog, such as "Mazes (*.txt *.lay)"
    std::string suffix;     ///< for the files that Statewalk writes
};

/// An entry of the New menu, which makes a map from a few numbers that the user is asked for.
struct Generator {
    struct Number {
        std::string title;
        int least = 0;
        int most = 0;
        std::optional<int> usual; ///< the value to suggest. Without one, it is chosen at random.
    };

    std::string title;
    std::vector<Number> numbers;
    PuzzlePtr (*make)(const Puzzle& current, const std::vector<int>& numbers) = nullptr;
};

/// How to get a puzzle's states safely through a spreadsheet, which may take them for numbers or
/// dates.
struct SpreadsheetCare {
    /// Writes a state in another way, which a spreadsheet leaves as text.
    std::string (*protect)(const std::string& state) = nullptr;
    /// Undoes what a spreadsheet did to a cell. Throws InputError if that cannot be done.
    std::string (*repair)(const std::string& cell) = nullptr;
};

/// One line of Help > Keys.
struct KeyHelp {
    std::string keys;
    std::string effect;
};

/// What the file of a map leaves open. The window asks about it before the map opens.
struct Doubts {
    /// One way to understand the file.
    struct Reading {
        std::string title;
        std::map<std::string, std::string> options; ///< that make the puzzle understand it so
    };

    /// Sentences on what the file does not say. Without any, the window asks nothing.
    std::vector<std::string> questions;
    std::string switchTitle;        ///< it stands before the titles of the readings
    std::vector<Reading> readings;  ///< none, or the usual one and then the others
    std::string start;              ///< a likelier start than the default, if there is one
    std::vector<std::string> goals; ///< likelier goals than the default, if there are any
};

/// A family of puzzles, as the catalog lists it. Only `name`, `title` and `make` are required.
struct PuzzleKind {
    std::string name;  ///< on the command line and in saved files
    std::string title; ///< on its button
    std::vector<PuzzleOption> options;
    std::vector<Example> examples; ///< the window opens on the first
    /// Reads a setup. Throws InputError if it is wrong.
    PuzzlePtr (*make)(const Setup& setup) = nullptr;
    /// Set if the puzzle has a map of its own. A file then holds the map, and not just a start.
    std::optional<MapFormat> map;
    std::vector<Generator> generators;
    /// Tells how much a text looks like a start or a map of this puzzle, so that File > Open can
    /// choose the puzzle. Without it, a text belongs to this puzzle if it can be read.
    Likeness (*resembles)(std::string_view text) = nullptr;
    SpreadsheetCare inSpreadsheets;
    /// Set it if no rule gives the order of successors. Worksheets then list them.
    bool listsSuccessors = false;
    /// The names that --goal takes in place of a state. A school can make one of them the default.
    std::vector<std::string> goalNames;
    std::vector<prompt::Goal> promptGoals;
    std::vector<KeyHelp> keys;
    /// Makes the same problem with other costs and estimates, for a worksheet's variants. A
    /// heuristic that was admissible or consistent stays so.
    PuzzlePtr (*vary)(const Puzzle& puzzle, Random& random) = nullptr;
    /// Tells what the file of a map leaves open. Throws InputError.
    Doubts (*doubtsAbout)(const std::string& bytes) = nullptr;
    /// Prolog text with a simple heuristic for this puzzle, for the user to improve.
    std::string (*heuristicTemplate)(const Puzzle& puzzle) = nullptr;
    /// Its map is a Prolog program, which is edited as text.
    bool writtenInProlog = false;
};

} // namespace statewalk
