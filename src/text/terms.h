#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Just enough of Prolog's terms for the prompt. A term stays text, because an argument may be
// a board in a notation that Prolog never knew.
namespace statewalk {

/// A compound term, such as "move(1,3)", as a name and arguments. A list has an empty name.
struct Compound {
    std::string name;
    std::vector<std::string> arguments;
};

/// A map from each variable's name to its value. No value contains a variable.
using Bindings = std::map<std::string, std::string>;

/// How many more brackets open than close.
int openBrackets(std::string_view text);

/// Splits at the commas that are outside all brackets, and trims the pieces.
std::vector<std::string> splitAtCommas(std::string_view text);

std::optional<Compound> takeApart(std::string_view term);

/// The variables in a term, each listed once, in order of appearance.
std::vector<std::string> variablesIn(std::string_view term);

std::string substitute(std::string_view term, const Bindings& bindings);

/// Whether the pattern can be made equal to the value. If so, `bindings` says how.
bool match(const std::string& pattern, const std::string& value, Bindings& bindings);

} // namespace statewalk
