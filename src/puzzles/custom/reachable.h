#pragma once

#include "puzzles/custom/rules.h"

namespace statewalk::custom {

/// The states that a start leads to, as far as a breadth-first search was allowed to go.
/// Predecessors come from here, since a rule that is run backwards may give nonsense.
struct Reachable {
    struct Limit {
        std::size_t states = 0;
        double seconds = 0;
    };

    /// Every puzzle is explored this far when it is made. Most of a pupil's puzzles end sooner.
    static constexpr Limit firstLook{2000, 2};
    /// It is enough for the 8-puzzle.
    static constexpr Limit wholeSpace{250'000, 20};

    /// Throws SearchAborted if it is cancelled.
    Reachable(Rules& rules, State start, Limit limit);

    std::vector<State> states; ///< those nearest to the start come first
    std::unordered_map<State, std::vector<Step>> predecessors;
    bool costsAreEqual = true;
    bool complete = false;
    std::vector<SourceFault> faults; ///< in the rules, if that is what ended the search
};

/// A start's space, which the puzzles that are made from one setup share. It is explored beyond the
/// first look only when that is needed.
class Space {
public:
    Space(std::shared_ptr<Rules> rules, State origin);

    [[nodiscard]] State origin() const { return firstLook_->states.front(); }
    [[nodiscard]] const Reachable& firstLook() const { return *firstLook_; }
    /// On a thread that may not wait, it gives what is known already. On any other, it throws
    /// FaultyProgram if it meets a fault.
    [[nodiscard]] const Reachable& whole() const;

private:
    std::shared_ptr<Rules> rules_;
    std::unique_ptr<const Reachable> firstLook_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const Reachable> whole_;
};

} // namespace statewalk::custom
