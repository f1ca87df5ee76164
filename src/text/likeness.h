#pragma once

#include <string_view>
#include <vector>

namespace statewalk {

/// How much a text looks like a file for one kind of puzzle, even if it contains mistakes.
enum class Likeness {
    None,  ///< not such a file, even if the puzzle's reader would accept it
    Faint, ///< no evidence either way; it counts only if the puzzle's reader accepts it
    Likely,
    Certain
};

/// The first lines of a text (at most 100), without comments and without empty lines.
std::vector<std::string_view> firstLinesOf(std::string_view text);

/// The runs of digits in a line, such as a row of a board. Empty for a line of words, such as a
/// title.
std::vector<std::string_view> numbersIn(std::string_view line);

} // namespace statewalk
