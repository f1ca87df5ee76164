#include "puzzles/hanoi/rule.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <array>

namespace statewalk::hanoi {
namespace {
constexpr std::array<std::string_view, 3> names{"classic", "adjacent", "cyclic"};
}

PuzzleOption ruleOption() {
    return {.name = "rule",
            .placeholder = "RULE",
            .help = say("where a ring may go: classic (to any peg; the default), adjacent (to a "
                        "neighbouring peg) or cyclic (1 to 2, 2 to 3, ..., last to 1)"),
            .title = say("Where a ring may go"),
            .inWindow = {{nameOf(Rule::Classic), say("To any peg")},
                         {nameOf(Rule::Adjacent), say("To the next peg")},
                         {nameOf(Rule::Cyclic), say("One way round")}},
            .shapesState = false};
}

std::string nameOf(Rule rule) {
    return std::string(names.at(static_cast<std::size_t>(rule)));
}

Rule readRule(const Setup& setup) {
    const auto option = setup.options.find("rule");
    if (option == setup.options.end() || option->second.empty()) return Rule::Classic;
    for (const Rule rule : {Rule::Classic, Rule::Adjacent, Rule::Cyclic})
        if (nameOf(rule) == lowerCase(trimmed(option->second))) return rule;
    throw InputError(say("There is no rule called %1. Choose from: %2.", quote(option->second),
                         join(names, ", ")));
}

std::string sayRestriction(Rule rule, int pegs) {
    if (rule == Rule::Adjacent) return say("A ring may only move to a neighbouring peg.");
    if (rule == Rule::Cyclic)
        return say("A ring may only move one peg to the right, or from peg %1 to peg 1.", pegs);
    return {};
}

} // namespace statewalk::hanoi
