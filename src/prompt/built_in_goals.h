#pragma once

#include "model/prompt_goal.h"
#include "text/terms.h"

namespace statewalk::prompt {

/// Every puzzle's goals, and then the prompt's own help and halt, whose `meaning` is not used.
std::vector<Goal> builtInGoals();

/// The goal that a call names, if there is one. Throws InputError for a wrong number of arguments.
std::optional<Goal> builtInGoalFor(const Compound& call);

/// The goals, each with an example.
std::string helpText();

} // namespace statewalk::prompt
