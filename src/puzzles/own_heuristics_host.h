#pragma once

#include "model/stage.h"

namespace statewalk {

/// A puzzle derives from this if a user's heuristics need more of it than writeState() and
/// goalStates().
class OwnHeuristicsHost {
public:
    virtual ~OwnHeuristicsHost() = default;

    /// The state as the Prolog term that estimate/4 is given.
    [[nodiscard]] virtual std::string writeTerm(State state) const = 0;
    /// What estimate/4 is given as the goal, if the puzzle cannot list its goal states.
    [[nodiscard]] virtual std::string termInPlaceOfGoal() const { return "none"; }
    /// A stage that can draw the estimates of that puzzle's heuristics. Null if the usual one
    /// will do.
    [[nodiscard]] virtual std::unique_ptr<Stage> stageShowing(const Puzzle& /*extended*/) const {
        return nullptr;
    }
};

} // namespace statewalk
