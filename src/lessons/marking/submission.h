#pragma once

#include "model/setup.h"

#include <string>
#include <vector>

namespace statewalk {

/// One answer of one pupil, as it was handed in.
struct Submission {
    std::string pupil;
    std::string exercise;
    Setup setup;
    std::string mapFile; ///< the path of a map that is not in the setup yet
    std::string moves;
    std::string fault;                 ///< why it cannot be read, if that is known already
    std::string note;                  ///< to add to the reason
    std::vector<std::string> warnings; ///< about the file that it came from, for the teacher
    std::string savedGame;             ///< the path of that file, if it is one
};

} // namespace statewalk
