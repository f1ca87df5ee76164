#include "command_line/arguments.h"

#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace statewalk::command_line {
namespace {

/// One dash is not enough, because a board may begin with a dash for its blank.
bool isOption(std::string_view word) {
    return word.size() > 2 && word.starts_with("--") && word[2] >= 'A' && word[2] != '_';
}

bool includes(const Options& options, const std::string& name) {
    return std::ranges::count(options, name, &Option::name) > 0;
}

/// Whether an option's value is a state or moves, which may be empty or spread over several words.
bool holdsNotation(const std::string& option) {
    return option == "goal" || option == "moves";
}

[[noreturn]] void refuseTwoValues(const std::string& option) {
    throw InputError(say("--%1 is given twice, with different values.", option));
}

std::optional<double> readAmount(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {};
    return number;
}

} // namespace

Arguments::Arguments(Syntax syntax, std::span<const std::string> words)
    : syntax_(std::move(syntax)) {
    std::string lastOption; // the latest since the start began
    bool optionsEnded = false;
    while (!words.empty()) {
        const std::string& word = words.front();
        if (!optionsEnded && isOption(word)) {
            const std::string name = takeOption(words);
            if (start_ && !forWindow()) lastOption = name;
            continue;
        }
        words = words.subspan(1);
        // A bare "--" is the usual guard before an operand that begins with a dash.
        if (!optionsEnded && word == "--" && (forWindow() || !start_))
            optionsEnded = forWindow();
        else if (optionsEnded || !addLetterOptions(word))
            addOperand(word, lastOption);
    }
}

Option Arguments::findOption(const std::string& name) const {
    Options all = syntax_.options;
    if (syntax_.operands != Operands::None)
        for (const PuzzleKind& kind : catalog())
            all = all + optionsOf(kind);
    for (const Option& option : all)
        if (option.name == name) return option;
    if (forWindow())
        throw InputError(say("There is no option %1. For the options, try: statewalk --help",
                             quote("--" + name)));
    throw InputError(say("The command %1 does not take %2. For its options, try: statewalk-cli %1 "
                         "--help",
                         syntax_.command, quote("--" + name)));
}

/// Takes "--name", "--name=value" or "--name value" off the front, and returns the name.
std::string Arguments::takeOption(std::span<const std::string>& words) {
    const std::string& word = words.front();
    words = words.subspan(1);
    const std::size_t equals = word.find('=');
    const Option option = findOption(lowerCase(word.substr(0, equals).substr(2)));

    std::optional<std::string> value;
    if (equals != std::string::npos) value = word.substr(equals + 1);
    if (option.placeholder.empty()) {
        if (value) throw InputError(say("--%1 takes no value.", option.name));
        value = "";
    } else {
        if (!value && !words.empty() && (forWindow() || !isOption(words.front()))) {
            value = words.front();
            words = words.subspan(1);
        }
        if (!value || (value->empty() && !forWindow() && !holdsNotation(option.name)))
            throw InputError(say("--%1 needs a value: --%1 %2", option.name, option.placeholder));
    }
    if (option.name == "goal" && has(option.name))
        earlierGoals_.push_back(values_[option.name]);
    else if (!forWindow() && has(option.name) && text(option.name) != value)
        refuseTwoValues(option.name);
    values_[option.name] = *value;
    return option.name;
}

/// Reads a word such as "-h" or "-hv". Returns false if the word is anything else.
bool Arguments::addLetterOptions(const std::string& word) {
    if (word.size() < 2 || !word.starts_with('-')) return false;
    const std::string letters = word.substr(1);
    const auto namesOption = [&](char letter) { return includes(syntax_.options, {letter}); };
    if (!std::ranges::all_of(letters, namesOption)) return false;
    for (const char letter : letters)
        values_.try_emplace(std::string{letter});
    return true;
}

void Arguments::addOperand(const std::string& word, const std::string& lastOption) {
    if (syntax_.operands != Operands::None && !firstOperand_)
        firstOperand_ = forWindow() ? word : findKind(word).name;
    else if (syntax_.operands != Operands::PuzzleAndStart)
        throw InputError(say("The command %1 takes no start, so %2 is one word too many.",
                             syntax_.command, quote(word)));
    else if (lastOption.empty())
        start_ = start_ ? *start_ + " " + word : word;
    else if (holdsNotation(lastOption))
        values_[lastOption] += " " + word;
    else
        throw InputError(say("%1 is one word too many after --%2.", quote(word), lastOption));
}

void Arguments::expectPuzzle() const {
    const Options taken = syntax_.options + optionsOf(kind());
    for (const auto& [name, value] : values_)
        if (!includes(taken, name))
            throw InputError(say("The puzzle %1 does not take --%2.", kind().name, name));
}

const PuzzleKind& Arguments::kind() const {
    if (!firstOperand_)
        throw InputError(say("The command %1 needs a puzzle. Choose from: %2.", syntax_.command,
                             join(catalog(), ", ", &PuzzleKind::name)));
    return findKind(*firstOperand_);
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    if (!has(option)) return {};
    return values_.at(option);
}

std::vector<std::string> Arguments::goals() const {
    if (!has("goal")) return {};
    const std::string& last = values_.at("goal");
    std::vector<std::string> all = earlierGoals_;
    std::erase(all, last);
    if (!kind().map && !all.empty() && !forWindow()) refuseTwoValues("goal");
    if (!kind().map) all.clear();
    all.push_back(last);
    return all;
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

} // namespace statewalk::command_line
