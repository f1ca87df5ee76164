#pragma once

#include "search/core/rules.h"

namespace statewalk {

/// The ways of writing a search down.
enum class TableForm {
    Nodes,    ///< a row for each step, with the frontier as nodes
    Paths,    ///< a row for each step, with the frontier as whole paths
    Distances ///< a row for each state: its distance, its previous node, and whether it is visited
};

/// A well-known course, with the conventions by which it traces a search.
struct Course {
    /// The course's switches for some algorithms.
    struct Preset {
        std::vector<std::string> algorithms; ///< empty for all that no earlier preset names
        SearchRules rules;
    };

    std::string name; ///< as --course takes it
    std::string title;
    std::vector<Preset> presets;
    bool listsGoalAsExpanded = false;   ///< its students end their list of expansions with the goal
    TableForm table = TableForm::Nodes; ///< the form in which its students write a search

    [[nodiscard]] SearchRules rulesFor(const std::string& algorithm) const;
};

const std::vector<Course>& courses();

/// Throws InputError for an unknown name.
const Course& findCourse(std::string_view name);

} // namespace statewalk
