#include "model/heuristic.h"

#include "text/message.h"

namespace statewalk {

Heuristic zeroHeuristic() {
    return {.name = "zero",
            .description = say("Always 0: the search has no idea where the goal is."),
            .estimate = [](State) { return 0.0; },
            .consistent = true};
}

} // namespace statewalk
