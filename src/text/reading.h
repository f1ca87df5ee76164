#pragma once

// Helpers for parsing the puzzles' notations. They throw InputError for a mistake in the text.

#include "text/input_error.h"
#include "text/scanner.h"

#include <functional>
#include <optional>

namespace statewalk {

/// A test of whether a line's tokens are only a title. If in doubt it must say no, because a title
/// is dropped without any message.
using TitleTest = std::function<bool(const Tokens&)>;

/// Moves a scanner past the title lines at the top of a text, and then past a label such as
/// "Start:". The last line is never a title.
Scanner skipTitles(Scanner scanner, const TitleTest& isTitle);

/// Whether a line is only a border, such as "+---+---+".
bool isRuledLine(const Tokens& line);

/// All the remaining tokens, read as one state. Checks that the brackets match, and refuses a text
/// that is far too long for a state.
Tokens takeState(Scanner scanner);

/// Splits tokens at each of the characters in `marks`, which are left out. Keeps empty pieces.
std::vector<Tokens> splitAt(const Tokens& tokens, std::string_view marks);

/// Whether any token is one of the characters in `marks`.
bool hasMarkIn(const Tokens& tokens, std::string_view marks);

/// The contents of each pair of brackets that holds no further brackets. Only brackets and
/// separators may stand outside those pairs.
std::vector<Tokens> innermostLists(const Tokens& tokens);

/// Splits a token into one token for each character.
Tokens splitCharacters(const Token& token);

/// A numbered part of a puzzle, such as a tile or a ring, with the token that it was read from.
struct Piece {
    int number = 0;
    Token token;
};

/// Checks that the pieces are numbered from `first` without a gap or a repeat. `nameOf` gives a
/// piece's name for the error message.
void expectEachOnce(const std::vector<Piece>& pieces, int first,
                    const std::function<std::string(int)>& nameOf);

/// Reads text that consists only of digits, and returns nothing for any other. A number that is too
/// large gives the largest int.
std::optional<int> readWholeNumber(std::string_view text);

/// Returns `read()`. If that throws InputError, puts the sentence `fault` before its message.
template <class Read>
auto blaming(const std::string& fault, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fault + " " + error.what());
    }
}

} // namespace statewalk
