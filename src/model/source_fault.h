#pragma once

#include <string>

namespace statewalk {

/// A mistake in a text that a user wrote, and where it stands.
struct SourceFault {
    std::string message;  ///< whole sentences, which leave out the place
    int line = 0;         ///< from 1. It is 0 if the fault belongs to no one line.
    int column = 0;       ///< in characters, from 1. It is 0 if only the line is known.
    bool added = false;   ///< the line is one of the clauses that --with added
    bool warning = false; ///< the text works in spite of it
    /// Clauses that may mend it, for the user to check. They are never added without asking.
    std::string proposal;
};

} // namespace statewalk
