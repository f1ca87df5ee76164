#pragma once

#include "command_line/syntax.h"
#include "model/puzzle_kind.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>

namespace statewalk::command_line {

/// A command line, split into a puzzle's name, a start and options. Its functions throw InputError
/// for bad usage.
class Arguments {
public:
    /// `words` are those that follow the name of the program or the command.
    Arguments(Syntax syntax, std::span<const std::string> words);

    /// Checks that a puzzle is named, and that no option belongs only to another puzzle.
    void expectPuzzle() const;

    [[nodiscard]] Dialect dialect() const { return syntax_.dialect; }
    /// The first word that is not an option: a puzzle's name or, for the window, a file's.
    [[nodiscard]] const std::optional<std::string>& firstOperand() const { return firstOperand_; }
    /// The kind of puzzle that the first operand names.
    [[nodiscard]] const PuzzleKind& kind() const;
    /// The operands after the first, joined by spaces.
    [[nodiscard]] const std::optional<std::string>& start() const { return start_; }

    [[nodiscard]] bool hasOptions() const { return !values_.empty(); }
    [[nodiscard]] bool has(const std::string& option) const { return values_.contains(option); }
    /// An option's value as it was typed, or nothing if the option is not given.
    [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
    /// Every value of --goal. A puzzle with a map may be given several.
    [[nodiscard]] std::vector<std::string> goals() const;
    /// An option's value as a whole number from `least` up, or nothing if it is not given.
    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& option,
                                                     int least = 1) const;
    /// An option's value as a number above 0, or nothing if it is not given.
    [[nodiscard]] std::optional<double> amount(const std::string& option) const;

private:
    [[nodiscard]] bool forWindow() const { return dialect() == Dialect::Window; }
    [[nodiscard]] Option findOption(const std::string& name) const;
    std::string takeOption(std::span<const std::string>& words);
    bool addLetterOptions(const std::string& word);
    void addOperand(const std::string& word, const std::string& lastOption);

    Syntax syntax_;
    std::optional<std::string> firstOperand_;
    std::optional<std::string> start_;
    std::map<std::string, std::string> values_;
    std::vector<std::string> earlierGoals_; ///< the values of --goal before the last
};

/// The settings of one kind of puzzle, as options of the command line.
Options optionsOf(const PuzzleKind& kind);

} // namespace statewalk::command_line
