#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"

namespace statewalk {

enum class Task { Shortest, Solvable, Estimate, Expansions };

struct TaskKind {
    Task task = Task::Shortest;
    std::string name; ///< as --kind takes it
    std::string title;
};

const std::vector<TaskKind>& taskKinds();

/// What a teacher asks for. The same order gives the same worksheet on every platform.
struct WorksheetOrder {
    static constexpr int mostExercises = 2000; ///< over all pupils
    static constexpr int greatestDepth = 100;
    static constexpr int mostExpansions = 12;

    PuzzlePtr puzzle;                        ///< gives the rules and the goal
    std::vector<Task> tasks{Task::Shortest}; ///< they take turns
    int exercises = 4;                       ///< for each pupil
    int pupils = 1;
    int depth = 6;
    std::uint64_t seed = 1;
    std::string algorithm = "astar";
    std::string heuristic;
    int expansions = 4;

    // What the teacher has left open may be changed, if there are too few starts otherwise.
    bool anyDepth = false;
    bool fewerWillDo = false;
};

struct Exercise {
    Task task = Task::Shortest;
    PuzzlePtr puzzle;
    std::string question;
    std::vector<std::string> blanks; ///< what stands before each line for the pupil to write on
    std::vector<std::string> answer; ///< the lines of the key
    std::vector<std::string> given;  ///< lines that the pupil needs for this exercise alone
    /// The heuristic that it is about, as in a Moment, so that its map shows no other h.
    std::optional<std::string> heuristic;
};

struct Worksheet {
    WorksheetOrder order; ///< with the depth and the number of exercises that were used
    std::vector<std::string> instructions;
    std::vector<std::vector<Exercise>> variants; ///< one for each pupil
    std::string caveat;                          ///< for the teacher; usually empty
};

/// Throws InputError for an order that cannot be met, and StoppedShort.
Worksheet makeWorksheet(const WorksheetOrder& order, const Progress& progress = {});

} // namespace statewalk
