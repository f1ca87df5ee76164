#pragma once

#include "model/setup.h"

#include <iosfwd>
#include <string_view>
#include <vector>

namespace statewalk::cli {

/// One line of a --batch file.
struct BatchLine {
    int number = 0; ///< the line's number in the file, counted from 1
    std::string_view text;
};

/// The lines of a decoded --batch file that should each hold a start. Empty lines and comments are
/// left out. So are titles at the top, each with a message to `notes`. Throws InputError if no line
/// is left, or if the goal or options in `setup` are wrong.
std::vector<BatchLine> startsIn(std::string_view text, const Setup& setup, std::ostream& notes);

} // namespace statewalk::cli
