#include "cli/commands.h"

namespace statewalk::cli {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        solveCommand(), checkCommand(),   showCommand(),      statesCommand(),
        movesCommand(), graphCommand(),   animateCommand(),   promptCommand(),
        traceCommand(), compareCommand(), worksheetCommand(), markCommand(),
    };
    return all;
}

} // namespace statewalk::cli
