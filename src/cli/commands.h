#pragma once

#include "cli/command.h"

namespace statewalk::cli {

// Each command is defined in a file of its own, in commands/.
Command solveCommand();
Command checkCommand();
Command showCommand();
Command statesCommand();
Command movesCommand();
Command graphCommand();
Command animateCommand();
Command promptCommand();
Command traceCommand();
Command compareCommand();
Command worksheetCommand();
Command markCommand();

/// All the commands, in the order in which --help lists them.
const std::vector<Command>& commands();

} // namespace statewalk::cli
