#pragma once

#include "model/state.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace statewalk {

class Puzzle;
class Random;
using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// A small change that makes an unsolvable problem solvable. The window offers it as a button.
struct SuggestedFix {
    std::string title;
    PuzzlePtr puzzle; ///< with the change made
};

/// The reason why a start cannot reach the goal, and what can be done about it.
struct Unsolvability {
    std::string why;
    std::vector<SuggestedFix> remedies; ///< the suggested fixes
    std::string advice; ///< the fixes in words, for the console, which has no buttons

    [[nodiscard]] std::string reason() const { return advice.empty() ? why : why + " " + advice; }
};

/// What a puzzle can tell, without searching, about whether it has a solution. All of it is
/// optional.
class Solvability {
public:
    virtual ~Solvability() = default;

    /// Why the start cannot reach the goal. Empty if it can, or if only a search can tell.
    [[nodiscard]] virtual std::optional<Unsolvability> obstacle() const { return {}; }
    /// Whether every solution costs the same, so that any of them is a best one.
    [[nodiscard]] virtual bool allSolutionsAreBest() const { return false; }
    /// An unsolvable state that looks much like this one, for a worksheet. Empty if there is none.
    [[nodiscard]] virtual std::optional<State> spoiled(State /*state*/, Random& /*random*/) const {
        return {};
    }
    /// Instructions for checking solvability by hand. Empty if the puzzle has no such check.
    [[nodiscard]] virtual std::string testOfSolvability() const { return {}; }
};

} // namespace statewalk
