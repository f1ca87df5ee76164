#pragma once

#include <string>

namespace statewalk::prolog {

/// Any name as a Prolog term that is never a variable and never code. A number such as 12 stays a
/// number, and so do those of (1,2) or [1,2]. Everything else is an atom, in quotes if need be.
std::string termForName(const std::string& name);

} // namespace statewalk::prolog
