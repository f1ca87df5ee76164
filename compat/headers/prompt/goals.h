#pragma once

#include "prompt/answers.h"
#include "prompt/built_in_goals.h"

#include <variant>

namespace statewalk::prompt {

/// A request to list the goals.
struct Help {};
/// A request to leave the prompt.
struct Halt {};

/// What a query asks of the prompt.
using Request = std::variant<Animate, Answers, Help, Halt>;

/// Works out what a query asks for. Throws InputError if the prompt cannot answer it.
Request interpret(const std::vector<Compound>& calls);

} // namespace statewalk::prompt
