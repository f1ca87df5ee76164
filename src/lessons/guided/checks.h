#pragma once

#include "lessons/guided/lesson.h"

namespace statewalk {

/// What the pupil has done so far.
struct PupilProgress {
    const Puzzle& puzzle;
    const Path& path;
    const std::vector<bool>& byPupil;
    int position = 0;
    bool searchWatched = false; ///< the step's own search stands at its end
};

struct StepStatus {
    bool done = false;
    std::string setback; ///< why what looks finished does not count
    bool lost = false;   ///< the puzzle on show is no longer the step's

    friend bool operator==(const StepStatus&, const StepStatus&) = default;
};

StepStatus checkTask(const LessonStep& step, const PupilProgress& progress);

/// Letter case, and the way in which a number is written, make no difference.
bool isRightAnswer(const LessonStep& step, std::string_view typed);

/// The deed as an instruction.
std::string describeTask(const LessonStep& step);

} // namespace statewalk
