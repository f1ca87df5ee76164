#pragma once

#include "command_line/arguments.h"
#include "model/setup.h"

#include <functional>

namespace statewalk::command_line {

/// A function that returns the bytes of a file that an option names. The path "-" means standard
/// input.
using FileReader = std::function<std::string(const std::string& path)>;

/// The puzzle that a command line describes with its start, --goal, --file and the puzzle's own
/// options. The setup's start is empty if the command line gives none. Throws InputError.
Setup readSetup(const Arguments& arguments, const FileReader& read);

} // namespace statewalk::command_line
