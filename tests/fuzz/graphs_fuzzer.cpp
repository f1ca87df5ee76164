// An input is GRAPH~MOVES~START~GOAL, and is tried undirected and directed.

#include "fuzz/properties.h"

void statewalk::fuzz::tryInput(std::string_view bytes) {
    const std::string graph = takeField(bytes);
    const std::string moves = takeField(bytes);
    Setup setup{
        .kind = "graph", .start = takeField(bytes), .goal = takeField(bytes), .source = graph};
    tryProblem(setup, moves);
    setup.options["directed"] = "yes";
    tryProblem(setup, moves);
}
