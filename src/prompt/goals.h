#pragma once

#include "prompt/answers.h"

#include <variant>

namespace statewalk::prompt {

struct Help {};
struct Halt {};

/// What a query asks of the prompt.
using Request = std::variant<Animate, Answers, Help, Halt>;

/// Throws InputError for a query that the prompt cannot answer.
Request interpret(const std::vector<Compound>& calls);

/// The goals, each with an example.
std::string helpText();

} // namespace statewalk::prompt
