#include "model/direction_words.h"

#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

/// Whether two words differ at most by one letter added, lost or changed, or by letters in another
/// order.
bool nearlyEqual(std::string_view typed, std::string_view meant) {
    const std::size_t same = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    typed.remove_prefix(same);
    meant.remove_prefix(same);
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    return (typed.size() <= 1 && meant.size() <= 1) || std::ranges::is_permutation(typed, meant);
}

bool resemblesMoves(const Token& token) {
    if (!token.isWord()) return false;
    const std::string word = lowerCase(token.text);
    const auto strays = std::ranges::count_if(word, [](char letter) {
        return std::string_view("lurd").find(letter) == std::string_view::npos;
    });
    return strays == 0 || (strays == 1 && word.size() > 2) ||
           std::ranges::any_of(directionNames,
                               [&](std::string_view name) { return nearlyEqual(word, name); });
}

} // namespace

std::vector<Move> directionsIn(const Token& token) {
    if (!token.isWord()) return {};
    for (Move direction = 0; direction < std::ssize(directionNames); ++direction)
        if (token.is(directionNames[direction])) return {direction};

    constexpr std::string_view initials = "lurd";
    std::vector<Move> moves;
    for (const char letter : lowerCase(token.text)) {
        if (initials.find(letter) == std::string_view::npos) return {};
        moves.push_back(static_cast<Move>(initials.find(letter)));
    }
    return moves;
}

bool isTitleOfDirections(const Tokens& line) {
    const auto isLongWord = [](const Token& token) {
        return token.isWord() && (token.text.size() > 1 || token.is("q"));
    };
    const bool alone = std::ranges::count_if(line, &Token::isWord) == 1;
    return std::ranges::any_of(line, isLongWord) &&
           std::ranges::none_of(line, [&](const Token& token) {
               return alone ? resemblesMoves(token) : !directionsIn(token).empty();
           });
}

} // namespace statewalk
