// An input is START~MOVES~GOAL~SIZE, and is tried on each puzzle that has no map.

#include "fuzz/properties.h"

void statewalk::fuzz::tryInput(std::string_view bytes) {
    const std::string start = takeField(bytes);
    const std::string moves = takeField(bytes);
    const std::string goal = takeField(bytes);
    for (const auto& [kind, option] :
         {std::pair{"tiles", "size"}, {"hanoi", "rings"}, {"queens", "size"}}) {
        Setup setup{kind, start, goal};
        if (!bytes.empty()) setup.options[option] = bytes;
        tryProblem(setup, moves);
    }
}
