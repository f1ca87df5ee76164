#pragma once

#include "model/setup.h"

#include <functional>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

// What a puzzle gives to the ?- prompt.
namespace statewalk::prompt {

/// The arguments of a Prolog goal, each as it was typed.
using Arguments = std::vector<std::string>;

/// A source of facts. Each call gives the next fact, as a value for every argument, until there
/// are no more.
using Facts = std::function<std::optional<Arguments>()>;

/// Gives the facts that might match a goal with these arguments. It may rewrite the arguments in
/// the notation that its facts use. Throws InputError if too many of them are variables.
using Relation = Facts (*)(Arguments& arguments);

/// A request to solve a problem, and then to play the solution in the terminal.
struct Animate {
    Setup setup;
    std::string algorithm = "auto";
};

/// Something that can be typed at the prompt, such as hanoi(3).
struct Goal {
    static constexpr int anyNumber = std::numeric_limits<int>::max();

    std::string name;
    int fewestArguments = 0;
    int mostArguments = 0;
    std::variant<Animate (*)(const Arguments&), Relation> meaning;
    std::vector<std::pair<std::string, std::string>> examples; ///< each query, and what it does
};

} // namespace statewalk::prompt
