#pragma once

#include "cli/command.h"
#include "model/puzzle_kind.h"

#include <span>

namespace statewalk::cli {

/// What follows a command's name, checked against what that command and its puzzle take.
/// Everything here throws InputError for bad usage.
class Arguments {
public:
    Arguments(const Command& command, std::span<const std::string> words);

    /// Only for a command that takes a puzzle.
    [[nodiscard]] const PuzzleKind& kind() const { return *kind_; }
    [[nodiscard]] const std::optional<std::string>& start() const { return start_; }

    [[nodiscard]] bool has(const std::string& option) const { return values_.contains(option); }
    [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
    /// A whole number from `least` up.
    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& option,
                                                     int least = 1) const;
    /// Any number above 0.
    [[nodiscard]] std::optional<double> amount(const std::string& option) const;

private:
    std::string takeOption(const Command& command, std::span<const std::string>& words);
    void addOperand(const Command& command, const std::string& word, const std::string& lastOption);
    void expectPuzzleTakesOptions(const Command& command) const;

    const PuzzleKind* kind_ = nullptr;
    std::optional<std::string> start_;
    std::map<std::string, std::string> values_;
};

/// The settings of one kind of puzzle, as options of the command line.
Options optionsOf(const PuzzleKind& kind);

} // namespace statewalk::cli
