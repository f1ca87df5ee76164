#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::hanoi {

/// Between which pegs a ring may move.
enum class Rule { Classic, Adjacent, Cyclic };

constexpr bool allows(Rule rule, int pegs, int from, int to) {
    if (rule == Rule::Adjacent) return to == from + 1 || to == from - 1;
    if (rule == Rule::Cyclic) return to == (from + 1) % pegs;
    return from != to;
}

/// --rule
PuzzleOption ruleOption();
std::string nameOf(Rule rule);
/// Classic where the setup names none. Throws InputError.
Rule readRule(const Setup& setup);

/// What the rule adds to the classic one, in a sentence. Empty for that.
std::string sayRestriction(Rule rule, int pegs);

} // namespace statewalk::hanoi
