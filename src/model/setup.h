#pragma once

#include <map>
#include <string>
#include <vector>

namespace statewalk {

/// A problem in words, as a command line, a dialog or a saved file gives it.
/// Whatever is left empty takes the puzzle's default.
struct Setup {
    std::string kind; ///< "tiles", "hanoi"
    std::string start;
    std::string goal;
    std::map<std::string, std::string> options; ///< such as {"rings", "4"}

    std::string source; ///< the map, for a puzzle that has one: the text of a maze or a graph

    /// Other goals, any of which will do as well as `goal`. Only a puzzle with a map takes them.
    std::vector<std::string> moreGoals;

    /// Names a goal, in addition to any that are named already.
    void addGoal(const std::string& name) {
        (goal.empty() ? goal : moreGoals.emplace_back()) = name;
    }

    /// All the goals that are named.
    [[nodiscard]] std::vector<std::string> goals() const {
        std::vector<std::string> all = moreGoals;
        if (!goal.empty()) all.insert(all.begin(), goal);
        return all;
    }

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace statewalk
