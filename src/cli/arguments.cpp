#include "cli/arguments.h"

#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace statewalk::cli {
namespace {

/// One dash is not enough, because a board may begin with a dash for its blank.
bool isOption(std::string_view word) {
    return word.size() > 2 && word.starts_with("--") && word[2] >= 'A' && word[2] != '_';
}

bool includes(const Options& options, const std::string& name) {
    return std::ranges::count(options, name, &Option::name) > 0;
}

Option findOption(const Command& command, const std::string& name) {
    Options all = command.options;
    if (command.operands != Operands::None)
        for (const PuzzleKind& kind : catalog())
            all = all + optionsOf(kind);
    for (const Option& option : all)
        if (option.name == name) return option;
    throw InputError(say("The command %1 does not take %2. For its options, try: statewalk-cli %1 "
                         "--help",
                         command.name, quote("--" + name)));
}

/// These may be empty, or spread over several words.
bool holdsNotation(const std::string& option) {
    return option == "goal" || option == "moves";
}

std::optional<double> readAmount(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {};
    return number;
}

} // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
    std::string lastOption; // the latest since the start began
    while (!words.empty()) {
        if (isOption(words.front())) {
            const std::string name = takeOption(command, words);
            if (start_) lastOption = name;
            continue;
        }
        // A bare "--" is the usual guard before an operand that begins with a dash.
        if (words.front() != "--" || start_) addOperand(command, words.front(), lastOption);
        words = words.subspan(1);
    }
    if (command.operands == Operands::None) return;
    if (!kind_)
        throw InputError(say("The command %1 needs a puzzle. Choose from: %2.", command.name,
                             join(catalog(), ", ", &PuzzleKind::name)));
    expectPuzzleTakesOptions(command);
}

std::string Arguments::takeOption(const Command& command, std::span<const std::string>& words) {
    const std::string& word = words.front();
    words = words.subspan(1);
    const std::size_t equals = word.find('=');
    const Option option = findOption(command, lowerCase(word.substr(0, equals).substr(2)));

    std::optional<std::string> value;
    if (equals != std::string::npos) value = word.substr(equals + 1);
    if (option.placeholder.empty()) {
        if (value) throw InputError(say("--%1 takes no value.", option.name));
        value = "";
    } else {
        if (!value && !words.empty() && !isOption(words.front())) {
            value = words.front();
            words = words.subspan(1);
        }
        if (!value || (value->empty() && !holdsNotation(option.name)))
            throw InputError(say("--%1 needs a value: --%1 %2", option.name, option.placeholder));
    }
    if (values_.try_emplace(option.name, *value).first->second != *value)
        throw InputError(say("--%1 is given twice, with different values.", option.name));
    return option.name;
}

void Arguments::addOperand(const Command& command, const std::string& word,
                           const std::string& lastOption) {
    if (command.operands != Operands::None && !kind_)
        kind_ = &findKind(word);
    else if (command.operands != Operands::PuzzleAndStart)
        throw InputError(say("The command %1 takes no start, so %2 is one word too many.",
                             command.name, quote(word)));
    else if (lastOption.empty())
        start_ = start_ ? *start_ + " " + word : word;
    else if (holdsNotation(lastOption))
        values_[lastOption] += " " + word;
    else
        throw InputError(say("%1 is one word too many after --%2.", quote(word), lastOption));
}

void Arguments::expectPuzzleTakesOptions(const Command& command) const {
    for (const auto& [name, value] : values_)
        if (!includes(command.options + optionsOf(*kind_), name))
            throw InputError(say("The puzzle %1 does not take --%2.", kind_->name, name));
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    if (!has(option)) return {};
    return values_.at(option);
}

std::optional<std::uint64_t> Arguments::count(const std::string& option, int least) const {
    if (!has(option)) return {};
    constexpr double beyondAnyNeed = 1e19;
    const auto number = readAmount(values_.at(option));
    if (!number || *number < least || *number != std::floor(*number))
        throw InputError(say("--%1 needs a whole number from %2 up, not %3.", option, least,
                             quote(values_.at(option))));
    return static_cast<std::uint64_t>(std::min(*number, beyondAnyNeed));
}

std::optional<double> Arguments::amount(const std::string& option) const {
    if (!has(option)) return {};
    const auto number = readAmount(values_.at(option));
    if (!number || *number <= 0)
        throw InputError(say("--%1 needs a number above 0, such as 2.5, not %2.", option,
                             quote(values_.at(option))));
    return number;
}

Options optionsOf(const PuzzleKind& kind) {
    Options options;
    for (const PuzzleOption& option : kind.options)
        options.push_back({option.name, option.placeholder, option.help});
    return options;
}

} // namespace statewalk::cli
