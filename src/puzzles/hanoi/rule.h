#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::hanoi {

/// The rule that says between which pegs a ring may move.
enum class Rule { Classic, Adjacent, Cyclic };

constexpr bool allows(Rule rule, int pegs, int from, int to) {
    if (rule == Rule::Adjacent) return to == from + 1 || to == from - 1;
    if (rule == Rule::Cyclic) return to == (from + 1) % pegs;
    return from != to;
}

/// The --rule option.
PuzzleOption ruleOption();
std::string nameOf(Rule rule);
/// Reads a setup's rule, which is Classic by default. Throws InputError.
Rule readRule(const Setup& setup);

/// A sentence that says what the rule adds to the classic rule. Empty for the classic rule.
std::string sayRestriction(Rule rule, int pegs);

} // namespace statewalk::hanoi
