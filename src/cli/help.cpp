#include "cli/help.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "puzzles/catalog.h"
#include "text/message.h"

#include <sstream>

namespace statewalk::cli {
namespace {

constexpr std::size_t screenWidth = 80;
constexpr std::size_t secondColumn = 26;

/// Adds the words to the line, and indents any further lines as far.
std::string wrap(const std::string& text, std::string line = "") {
    const std::size_t indent = line.size();
    std::string lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (line.size() > indent && line.size() + word.size() >= screenWidth) {
            lines += line + '\n';
            line.assign(indent, ' ');
        }
        line += line.size() > indent ? ' ' + word : word;
    }
    return lines + line + '\n';
}

std::string tableRow(const std::string& term, const std::string& meaning) {
    std::string line = "  " + term + ' ';
    line.resize(std::max(line.size(), secondColumn), ' ');
    return wrap(meaning, line);
}

std::string section(const std::string& heading, const std::string& rows) {
    return rows.empty() ? "" : '\n' + heading + '\n' + rows;
}

std::string usage(const Command& command) {
    if (command.operands == Operands::None) return command.name;
    return command.name + (command.operands == Operands::Puzzle ? " PUZZLE" : " PUZZLE [START]");
}

std::string optionRows(const Options& options) {
    std::string rows;
    for (const Option& option : options)
        rows += tableRow("--" + option.name + ' ' + option.placeholder, option.help);
    return rows;
}

std::string exampleRow(const Command& command, const std::string& example) {
    return "  statewalk-cli " + command.name + (example.empty() ? "" : ' ' + example) + '\n';
}

std::string puzzleRows() {
    std::string rows;
    for (const PuzzleKind& kind : catalog()) {
        const PuzzlePtr example = makePuzzle(kind.examples.front().setup);
        rows += tableRow(kind.name,
                         say("a START looks like %1", example->writeState(example->start())));
    }
    return rows;
}

} // namespace

std::string programHelp() {
    std::string commandRows;
    std::string examples;
    for (const Command& command : commands()) {
        commandRows += tableRow(usage(command), command.summary);
        if (!command.examples.empty()) examples += exampleRow(command, command.examples.front());
    }
    return say("Usage: statewalk-cli COMMAND [PUZZLE [START]] [options]") + "\n\n" +
           wrap(say("Solves puzzles by search, shows them, and checks answers to them.")) +
           section(say("Commands:"), commandRows) + section(say("Puzzles:"), puzzleRows()) +
           section(say("Options:"),
                   optionRows({{"help", "", say("this page; after a command, that command's")},
                               {"version", "", say("the program's version")}})) +
           section(say("Examples:"), examples) +
           section(say("Exit status:"),
                   wrap(say("0 done; 1 no solution exists, or the answer does not solve it; 2 bad "
                            "input or usage; 3 stopped by a limit."),
                        "  "));
}

std::string commandHelp(const Command& command) {
    std::string help = say("Usage: statewalk-cli %1 [options]", usage(command)) + "\n\n" +
                       wrap(command.details) +
                       section(say("Options:"), optionRows(command.options));
    if (command.operands != Operands::None) {
        help += section(say("Puzzles:"), puzzleRows());
        for (const PuzzleKind& kind : catalog())
            help += section(say("Options for %1:", kind.name), optionRows(optionsOf(kind)));
    }
    std::string examples;
    for (const std::string& example : command.examples)
        examples += exampleRow(command, example);
    return help + section(say("Examples:"), examples);
}

} // namespace statewalk::cli
