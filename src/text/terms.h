#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Finds the arguments of the prompt's built-in goals. They stay text, because an argument may be
// a board in a notation that Prolog cannot read.
namespace statewalk {

/// A compound term, such as "move(1,3)", as a name and arguments. A list has an empty name.
struct Compound {
    std::string name;
    std::vector<std::string> arguments;
};

/// How many more brackets open than close.
int openBrackets(std::string_view text);

/// Splits at the commas that are outside all brackets, and trims the pieces.
std::vector<std::string> splitAtCommas(std::string_view text);

std::optional<Compound> takeApart(std::string_view term);

/// The variables in a term, each listed once, in order of appearance.
std::vector<std::string> variablesIn(std::string_view term);

// Statewalk does not use these three. compat/unification.cpp keeps them for older programs.
using Bindings = std::map<std::string, std::string>;
std::string substitute(std::string_view term, const Bindings& bindings);
bool match(const std::string& pattern, const std::string& value, Bindings& bindings);

} // namespace statewalk
