#pragma once

#include "cli/command.h"

namespace statewalk::cli {

/// Runs statewalk-cli with the words that follow the program's name, and returns its exit status.
Exit run(const std::vector<std::string>& words, const Streams& streams);

} // namespace statewalk::cli
