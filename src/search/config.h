#pragma once

#include "search/solve.h"

#include <map>

namespace statewalk {

/// A search configuration: an algorithm with its heuristic and rules.
struct SearchConfig {
    std::string algorithm;
    std::string heuristic; ///< empty for the puzzle's default, or where the algorithm uses none
    SearchRules rules;

    /// A name for files, such as "astar-manhattan".
    [[nodiscard]] std::string name() const;
    /// A title for people, such as "A*, manhattan".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] SolveOptions options(const Budget& budget) const;
    [[nodiscard]] std::vector<std::string> describeRules(const Puzzle& puzzle) const;

    // A configuration as text. The settings have the names of the command line's options:
    // "algorithm", "heuristic", "course", and those of switches().

    static std::vector<std::string> settingNames();
    /// Throws InputError for an unknown name or a bad value. The course "none" is no course.
    void set(std::string_view setting, std::string_view value);
    /// The settings from which set() makes the same search. Defaults are left out.
    [[nodiscard]] std::map<std::string, std::string> settings() const;
    /// Throws InputError if the algorithm, the heuristic or the successor order does not suit.
    void expectSuits(const Puzzle& puzzle) const;

    friend bool operator==(const SearchConfig&, const SearchConfig&) = default;
};

} // namespace statewalk
