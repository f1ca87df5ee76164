#pragma once

#include "cli/command.h"

namespace statewalk::cli {

/// The text of "statewalk-cli --help".
std::string programHelp();
/// The text of "statewalk-cli COMMAND --help".
std::string commandHelp(const Command& command);

} // namespace statewalk::cli
