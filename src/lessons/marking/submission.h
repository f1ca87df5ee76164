#pragma once

#include "model/setup.h"

#include <string>

namespace statewalk {

/// One answer of one pupil, as it was handed in.
struct Submission {
    std::string pupil;
    std::string exercise;
    Setup setup;
    std::string mapFile; ///< the path of a map that is not in the setup yet
    std::string moves;
    std::string fault; ///< why it cannot be read, if that is known already
    std::string note;  ///< to add to the reason
};

} // namespace statewalk
