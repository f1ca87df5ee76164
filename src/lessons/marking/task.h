#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace statewalk {

/// What an exercise asks for.
enum class Task {
    Shortest,  ///< find an optimal solution
    Solvable,  ///< say whether the start can reach the goal
    Estimate,  ///< work out the heuristic's value for the start
    Expansions ///< trace a search
};

/// A Task with the names that users know it by.
struct TaskKind {
    Task task = Task::Shortest;
    std::string name; ///< after --kind, and in the column "kind" of an answer form
    std::string title;
};

/// Every Task, with its names.
const std::vector<TaskKind>& taskKinds();

const std::string& nameOf(Task task);

/// Throws InputError for an unknown name.
Task findTask(std::string_view name);

/// How much of a search a trace must cover.
struct TraceExtent {
    int steps = 0;               ///< only so many steps are asked for; 0 for the whole search
    bool onlyExpansions = false; ///< a node that is taken but not expanded is no step
};

} // namespace statewalk
