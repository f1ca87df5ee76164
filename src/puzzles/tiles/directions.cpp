#include "model/message.h"
#include "model/move_list.h"
#include "model/text.h"
#include "puzzles/tiles/notation.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

/// "left", or initials such as "LUUR". Empty for any other token.
std::vector<Move> directionsIn(const Token& token) {
    if (!token.isWord()) return {};
    for (const Move direction : {Left, Up, Right, Down})
        if (token.is(directionNames[direction])) return {direction};

    constexpr std::string_view initials = "lurd";
    std::vector<Move> moves;
    for (const char letter : lowerCase(token.text)) {
        if (initials.find(letter) == std::string_view::npos) return {};
        moves.push_back(static_cast<Move>(initials.find(letter)));
    }
    return moves;
}

bool takeDirections(Scanner& scanner, std::vector<Move>& moves) {
    Scanner ahead = scanner;
    ahead.skip({"move"});
    const std::vector<Move> found = directionsIn(ahead.take());
    if (found.empty()) return false;
    moves.insert(moves.end(), found.begin(), found.end());
    ahead.skip({"->", "-"});
    scanner = ahead;
    return true;
}

/// Equal but for one letter added, lost or changed, or two letters swapped.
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

/// A mistyped first move must not pass for a title.
bool isTitle(const Tokens& line) {
    const auto isLongWord = [](const Token& token) {
        return token.isWord() && (token.text.size() > 1 || token.is("q"));
    };
    const bool alone = std::ranges::count_if(line, &Token::isWord) == 1;
    return std::ranges::any_of(line, isLongWord) &&
           std::ranges::none_of(line, [&](const Token& token) {
               return alone ? resemblesMoves(token) : !directionsIn(token).empty();
           });
}

} // namespace

std::vector<Move> readDirections(std::string_view text) {
    return readMoveList(
        text,
        {.take = takeDirections,
         .isTitle = isTitle,
         .advice = say("Write where the blank goes: left, up, right or down, or L, U, R or D.")});
}

} // namespace statewalk::tiles
