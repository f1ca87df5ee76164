#pragma once

// What the readers of all notations share. Whatever finds a fault throws InputError.

#include "text/input_error.h"
#include "text/scanner.h"

#include <functional>
#include <optional>

namespace statewalk {

/// Whether these words are only a heading. If in doubt it must say no, because a line that is
/// taken for a title is dropped without a word.
using TitleTest = std::function<bool(const Tokens&)>;

/// Passes over the title lines at the top, and then over a label such as "Start:".
/// The last line is never a title.
Scanner skipTitles(Scanner scanner, const TitleTest& isTitle);

/// A line such as "+---+---+", which is only drawn for the eye.
bool isRuledLine(const Tokens& line);

/// All that remains, with its brackets checked. For one state, so it refuses a very long text.
Tokens takeState(Scanner scanner);

/// Cuts at each of the marks, which are left out. Keeps empty pieces.
std::vector<Tokens> splitAt(const Tokens& tokens, std::string_view marks);

bool hasMarkIn(const Tokens& tokens, std::string_view marks);

/// The contents of the brackets that hold no further brackets. Outside them there may be only
/// brackets and separators.
std::vector<Tokens> innermostLists(const Tokens& tokens);

/// One token for each character of this one.
Tokens splitCharacters(const Token& token);

/// A tile or a ring, and where it was written.
struct Piece {
    int number = 0;
    Token token;
};

/// Checks that the pieces are numbered from `first` without a gap or a repeat.
void expectEachOnce(const std::vector<Piece>& pieces, int first,
                    const std::function<std::string(int)>& nameOf);

/// Empty unless the text is digits alone. Too large a number gives the largest int.
std::optional<int> readWholeNumber(std::string_view text);

/// Runs `read`, and puts the sentence `fault` before its complaint.
template <class Read>
auto blaming(const std::string& fault, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fault + " " + error.what());
    }
}

} // namespace statewalk
