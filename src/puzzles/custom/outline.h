#pragma once

#include "prolog/program.h"

namespace statewalk::custom {

/// What a program says about its puzzle, before any search. States are as the engine wrote them.
struct Outline {
    /// Throws FaultyProgram if the program has a mistake. It may lack any part.
    explicit Outline(const prolog::Program& program);

    std::vector<prolog::Record> starts;    ///< each with a state, and whether it is a goal
    std::vector<std::string> goalStates;   ///< from facts such as goal(jugs(0,4))
    std::vector<std::string> goalPatterns; ///< from facts such as goal(jugs(_,4))
    bool hasGoalRule = false;
    bool hasCosts = false;
    std::vector<std::string> stepClauses; ///< as they stand in the file
    std::vector<std::string> estimates;   ///< their names
    std::vector<SourceFault> warnings;
};

} // namespace statewalk::custom
