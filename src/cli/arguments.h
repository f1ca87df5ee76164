#pragma once

#include "cli/command.h"
#include "command_line/arguments.h"

namespace statewalk::cli {

/// The words after a command's name, checked against what that command and its puzzle take.
class Arguments : public command_line::Arguments {
public:
    /// Throws InputError for bad usage.
    Arguments(const Command& command, std::span<const std::string> words);
};

using command_line::optionsOf;

} // namespace statewalk::cli
