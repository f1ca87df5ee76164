#pragma once

#include <string>

namespace statewalk {

/// Something that a stage can draw over its board to explain it, such as the Manhattan distance.
struct Idea {
    /// What a pupil can read off the drawing. The teacher's permissions may forbid it.
    enum class Tells { Solvability, Distance, Solution };

    std::string name; ///< for Moment::idea. The window's switch is called "idea/" and this name.
    std::string title;
    std::string howToRead; ///< a sentence or two that draw no conclusion about the state on show
    Tells tells = Tells::Distance;
};

} // namespace statewalk
