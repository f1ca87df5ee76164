#pragma once

#include "command_line/syntax.h"

#include <iosfwd>
#include <string>
#include <vector>

namespace statewalk::cli {

class Arguments;
using command_line::Operands;
using command_line::Option;
using command_line::Options;

/// The program's standard input, output and error. Tests pass streams of their own.
struct Streams {
    std::istream& in;
    std::ostream& out; ///< results
    std::ostream& err; ///< messages and progress
};

/// The program's exit status. A batch exits with the highest of its lines.
enum class Exit { Done = 0, NoSolution = 1, BadInput = 2, Limit = 3 };

/// One command of statewalk-cli, such as "solve": its syntax, its help, and the function that runs
/// it.
struct Command {
    std::string name;
    Operands operands = Operands::PuzzleAndStart;
    std::string summary; ///< one line for the list of commands
    std::string details; ///< the description in the command's own --help
    Options options;     ///< besides the puzzle's own options, if the command takes a puzzle
    std::vector<std::string> examples; ///< sample arguments, without the command's name
    /// Runs the command. Throws InputError for bad input.
    Exit (*run)(const Arguments& arguments, const Streams& streams) = nullptr;
};

} // namespace statewalk::cli
