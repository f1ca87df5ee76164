// An input is MAZE~MOVES~START~GOAL~SCENARIO~PROBLEM, and is tried with four directions and with
// eight.

#include "fuzz/properties.h"

void statewalk::fuzz::tryInput(std::string_view bytes) {
    const std::string maze = takeField(bytes);
    const std::string moves = takeField(bytes);
    Setup setup{
        .kind = "maze", .start = takeField(bytes), .goal = takeField(bytes), .source = maze};
    for (const char* option : {"scenario", "problem"})
        if (const std::string value = takeField(bytes); !value.empty())
            setup.options[option] = value;
    tryProblem(setup, moves);
    setup.options["diagonal"] = "yes";
    tryProblem(setup, moves);
    tryAsMapFile("maze", maze);
}
