#include "text/terms.h"

#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

int depthChange(char letter) {
    return (letter == '(' || letter == '[' || letter == '{') -
           (letter == ')' || letter == ']' || letter == '}');
}

bool startsVariable(char letter) {
    return letter == '_' || (letter >= 'A' && letter <= 'Z');
}

bool inWord(char letter) {
    return startsVariable(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= '0' && letter <= '9');
}

bool isWord(std::string_view text) {
    return std::ranges::all_of(text, inWord);
}

bool isVariable(std::string_view term) {
    return !term.empty() && startsVariable(term.front()) && isWord(term);
}

/// Trims an argument. If tabs separate spreadsheet cells in it, a tab at either end is kept,
/// because it marks an empty cell.
std::string trimmedArgument(std::string_view text) {
    if (trimmed(text).find('\t') == std::string_view::npos) return std::string(trimmed(text));
    const std::size_t first = text.find_first_not_of(" \n");
    return std::string(text.substr(first, text.find_last_not_of(" \n") - first + 1));
}

/// Whole words, and every other character on its own.
std::vector<std::string> tokensOf(std::string_view text) {
    std::vector<std::string> tokens;
    for (const char letter : text) {
        if (tokens.empty() || !inWord(letter) || !inWord(tokens.back().back()))
            tokens.emplace_back();
        tokens.back() += letter;
    }
    return tokens;
}

} // namespace

int openBrackets(std::string_view text) {
    int depth = 0;
    for (const char letter : text)
        depth += depthChange(letter);
    return depth;
}

std::vector<std::string> splitAtCommas(std::string_view text) {
    if (trimmed(text).empty()) return {};
    std::vector<std::string> pieces(1);
    int depth = 0;
    for (const char letter : text) {
        depth += depthChange(letter);
        if (letter == ',' && depth == 0)
            pieces.emplace_back();
        else
            pieces.back() += letter;
    }
    for (std::string& piece : pieces)
        piece = trimmedArgument(piece);
    return pieces;
}

std::optional<Compound> takeApart(std::string_view term) {
    const std::size_t opening = term.find_first_of("([");
    if (opening == std::string_view::npos) return {};
    const std::string_view name = trimmed(term.substr(0, opening));
    const bool isList = term[opening] == '[';
    if (!isWord(name) || isList != name.empty() || !term.ends_with(isList ? ']' : ')')) return {};
    return Compound{lowerCase(name),
                    splitAtCommas(term.substr(opening + 1, term.size() - opening - 2))};
}

std::vector<std::string> variablesIn(std::string_view term) {
    std::vector<std::string> variables;
    for (const std::string& token : tokensOf(term))
        if (isVariable(token) && std::ranges::count(variables, token) == 0)
            variables.push_back(token);
    return variables;
}

} // namespace statewalk
