#pragma once

#include "cli/command.h"

namespace statewalk::cli {

std::string programHelp();
std::string commandHelp(const Command& command);

} // namespace statewalk::cli
