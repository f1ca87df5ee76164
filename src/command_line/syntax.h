#pragma once

#include <string>
#include <vector>

/// Reading a command line, for both the window and the console.
namespace statewalk::command_line {

/// The description of one option, such as "--threads N".
struct Option {
    std::string name;        ///< without its dashes; a name of one letter needs only one dash
    std::string placeholder; ///< the N of "--threads N"; empty if the option takes no value
    std::string help;
};

using Options = std::vector<Option>;

/// Joins two lists of options.
inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The words that a command takes besides its options.
enum class Operands { None, Puzzle, PuzzleAndStart };

/// Which program's rules apply to the few command lines that the two programs read differently.
/// Scripts and desktop shortcuts rely on both. In each, --goal may be given several times for
/// a puzzle with a map.
///
/// |                          | Console                         | Window                 |
/// |--------------------------|---------------------------------|------------------------|
/// | an option given twice    | refused if the values differ    | the last value counts  |
/// | an option's value        | not empty, nor another option   | whatever word is next  |
/// | a bare "--"              | skipped, if before the start    | ends the options       |
/// | START --goal WORD WORD   | both words are the goal         | the last is more START |
/// | an empty START           | refused                         | the default start      |
/// | the first operand        | a puzzle                        | may be a file instead  |
enum class Dialect { Console, Window };

/// The description of what a command line may contain.
struct Syntax {
    std::string command; ///< the console command's name, for messages
    Operands operands = Operands::PuzzleAndStart;
    Options options; ///< a command that takes a puzzle also takes that puzzle's own options
    Dialect dialect = Dialect::Console;
};

} // namespace statewalk::command_line
