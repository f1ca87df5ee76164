#pragma once

#include "prolog/record.h"

#include <span>

namespace statewalk::prolog {

/// A Prolog term, taken apart by the engine.
struct Term {
    enum class Kind { Atom, Number, Variable, List, Compound };

    Kind kind = Kind::Atom;
    std::string name;        ///< without quotes. For a number, its digits.
    std::vector<Term> parts; ///< a list's items, or a compound term's arguments
};

/// Takes the records that send_tree/1 wrote for one term off the front. A part that is nested
/// very deeply becomes "...".
Term takeTerm(std::span<const Record>& records);

} // namespace statewalk::prolog
