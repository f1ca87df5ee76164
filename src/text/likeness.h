#pragma once

#include <string_view>
#include <vector>

namespace statewalk {

/// How much a text looks like a file for one kind of puzzle, whether or not it has faults.
enum class Likeness {
    None,  ///< it is not one, even if it can be read as one
    Faint, ///< nothing speaks for it, unless it can be read as one
    Likely,
    Certain
};

/// The first lines that hold anything but a comment, without their comments.
std::vector<std::string_view> firstLinesOf(std::string_view text);

/// The numbers in a row of a board or a list. Empty for a line of words, such as a title.
std::vector<std::string_view> numbersIn(std::string_view line);

} // namespace statewalk
