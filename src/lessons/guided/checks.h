#pragma once

#include "lessons/guided/lesson.h"

namespace statewalk {

/// What the pupil has done so far.
struct Evidence {
    const Puzzle& puzzle;
    const Path& path;
    const std::vector<bool>& byPupil;
    int position = 0;
    bool searchWatched = false; ///< the step's own search stands at its end
};

struct Standing {
    bool done = false;
    std::string setback; ///< why what looks finished does not count
    bool lost = false;   ///< the puzzle on show is no longer the step's

    friend bool operator==(const Standing&, const Standing&) = default;
};

Standing checkDeed(const LessonStep& step, const Evidence& evidence);

/// Letter case, and the way in which a number is written, make no difference.
bool isRightAnswer(const LessonStep& step, std::string_view typed);

/// The deed as an instruction.
std::string describeDeed(const LessonStep& step);

} // namespace statewalk
