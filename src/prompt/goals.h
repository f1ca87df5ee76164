#pragma once

#include "model/setup.h"
#include "prompt/answers.h"

#include <variant>

namespace statewalk::prompt {

/// A problem to solve, and then to play on the screen.
struct Animate {
    Setup setup;
    std::string algorithm;
};

struct Help {};
struct Halt {};

/// What a query asks of the prompt.
using Request = std::variant<Animate, Answers, Help, Halt>;

/// Throws InputError for a query that the prompt cannot answer.
Request interpret(const std::vector<Compound>& calls);

/// The goals, each with an example.
std::string helpText();

} // namespace statewalk::prompt
