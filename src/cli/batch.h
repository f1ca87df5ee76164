#pragma once

#include "model/setup.h"

#include <iosfwd>
#include <string_view>
#include <vector>

namespace statewalk::cli {

struct BatchLine {
    int number = 0; ///< in the file, from 1
    std::string_view text;
};

/// The lines of decoded text that should each hold a start: not the empty ones or the comments,
/// nor titles at the top, of which it leaves a note. Throws InputError if there are none, or if
/// `setup` is itself at fault.
std::vector<BatchLine> startsIn(std::string_view text, const Setup& setup, std::ostream& notes);

} // namespace statewalk::cli
