#pragma once

#include "model/search_problem.h"

#include <stop_token>

namespace statewalk {

/// The states of a space that is a tree, level by level, in the order in which the tree branches.
///
/// Of a level that is too wide, only a random sample is kept. The next level's width is then
/// estimated from the number of successors that the sample has.
class TreeLevels {
public:
    /// One state of a level.
    struct Entry {
        State state;
        int parent = 0; ///< its index in the level above
        int goals = 0;  ///< how many of the goals that were kept lie in its branch
    };
    struct Level {
        std::vector<Entry> entries;
        double count = 0;  ///< how many states the level has
        bool exact = true; ///< false if `count` is an estimate
    };
    /// Some neighbouring entries of one level. `end` is one past the last.
    struct Span {
        int first = 0;
        int end = 0;

        [[nodiscard]] int size() const { return end - first; }
        [[nodiscard]] bool holds(int index) const { return index >= first && index < end; }
    };

    /// Lists the branch that begins at `top`, and keeps at most `widest` states of each level. The
    /// levels above `top` hold only the states that lead to it.
    TreeLevels(const SearchProblem& problem, State top, int widest,
               const std::stop_token& cancel = {});

    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
    /// Whether every state of the branch was kept.
    [[nodiscard]] bool complete() const { return complete_; }
    /// For each level, the states that lead to the last state of `line`, or that it leads to.
    /// `line` is as lineTo() gives it. The result is empty if that state was not kept.
    [[nodiscard]] std::vector<Span> branchOf(const std::vector<State>& line) const;

private:
    void thin(std::vector<Entry>& entries, int widest);
    void countGoals(const SearchProblem& problem);

    std::vector<Level> levels_;
    bool complete_ = true;
};

/// The states from the root of a tree down to `state`, both included.
std::vector<State> lineTo(const SearchProblem& problem, State state);

} // namespace statewalk
