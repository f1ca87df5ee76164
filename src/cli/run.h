#pragma once

#include "cli/command.h"

namespace statewalk::cli {

/// The whole program, given the words after its name.
Exit run(const std::vector<std::string>& words, const Streams& streams);

} // namespace statewalk::cli
