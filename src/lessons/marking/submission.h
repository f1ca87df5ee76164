#pragma once

#include "lessons/marking/task.h"
#include "model/setup.h"
#include "search/config.h"

#include <string>
#include <vector>

namespace statewalk {

/// One pupil's answer to one exercise, as it was handed in.
struct Submission {
    std::string pupil;
    std::string exercise;
    Setup setup;                       ///< the problem that is answered
    std::string mapFile;               ///< the path of a map that has yet to be read into `setup`
    std::string moves;                 ///< the answer, as text
    std::string fault;                 ///< why it cannot be marked, if that is already known
    std::string note;                  ///< a remark to add to the verdict
    std::vector<std::string> warnings; ///< for the teacher, about the file that it came from
    std::string savedGame;             ///< the path of the saved game that it came from, if any
    Task task = Task::Shortest;
    SearchConfig search; ///< the search to trace, or the heuristic to work out
    TraceExtent extent;
};

} // namespace statewalk
