#include "cli/arguments.h"

namespace statewalk::cli {

Arguments::Arguments(const Command& command, std::span<const std::string> words)
    : command_line::Arguments({command.name, command.operands, command.options}, words) {
    if (command.operands != Operands::None) expectPuzzle();
}

} // namespace statewalk::cli
