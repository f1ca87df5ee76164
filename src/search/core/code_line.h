#pragma once

#include "search/core/event.h"

#include <string>
#include <vector>

namespace statewalk {

/// One line of an algorithm's pseudo-code.
struct CodeLine {
    enum Subject { AnyNode, TheStart, ASuccessor };

    int indent = 0;
    std::string text;
    std::vector<Event> events; ///< the events that highlight this line
    Subject subject = AnyNode; ///< the kind of node that those events must happen to
};

} // namespace statewalk
