#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace statewalk::cli {

class Arguments;

struct Streams {
    std::istream& in;
    std::ostream& out; ///< results
    std::ostream& err; ///< messages and progress
};

/// The program's exit status. A batch exits with the highest of its lines.
enum class Exit { Done = 0, NoSolution = 1, BadInput = 2, Limit = 3 };

struct Option {
    std::string name;        ///< without its dashes
    std::string placeholder; ///< the N of "--threads N"; empty if it takes no value
    std::string help;
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

enum class Operands { None, Puzzle, PuzzleAndStart };

struct Command {
    std::string name;
    Operands operands = Operands::PuzzleAndStart;
    std::string summary;               ///< its line in the list of commands
    std::string details;               ///< the rest of its --help
    Options options;                   ///< one that takes a puzzle also takes that puzzle's options
    std::vector<std::string> examples; ///< what follows the command's name
    /// Throws InputError for bad input.
    Exit (*run)(const Arguments& arguments, const Streams& streams) = nullptr;
};

} // namespace statewalk::cli
