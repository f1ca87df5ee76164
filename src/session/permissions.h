#pragma once

namespace statewalk {

/// What the teacher lets a pupil ask for. PlaySession enforces it. A widget reads it only to
/// disable or hide a control that would do nothing.
struct Permissions {
    bool solve = true; ///< solutions, and searches that end in one
    bool hint = true;  ///< the next move, the distance to the goal, and which move was wasted
};

} // namespace statewalk
