#pragma once

#include "lessons/marking/task.h"
#include "model/puzzle.h"
#include "search/config.h"
#include "search/core/progress.h"
#include "search/trace/trace_table.h"

namespace statewalk {

/// Where the problems of a worksheet come from.
enum class Starts {
    Drawn,    ///< starts are drawn at random
    Own,      ///< every pupil has the puzzle just as it is
    OwnVaried ///< each pupil has the puzzle's start, with other costs and estimates
};

/// A teacher's request for a worksheet. The same request gives the same worksheet on every
/// platform.
struct WorksheetOrder {
    static constexpr int mostExercises = 2000; ///< for all pupils together
    static constexpr int greatestDepth = 100;
    static constexpr int mostExpansions = 12;
    static constexpr int mostSteps = 40; ///< in the table of a search
    static constexpr int mostVariants = 200;

    PuzzlePtr puzzle;                        ///< gives the rules and the goal
    std::vector<Task> tasks{Task::Shortest}; ///< the exercises use these in turn
    int exercises = 4;                       ///< for each pupil
    int pupils = 1;
    int depth = 6; ///< the number of moves in each start's optimal solution
    std::uint64_t seed = 1;
    std::string algorithm = "astar"; ///< for Task::Expansions
    std::string heuristic;           ///< empty for the puzzle's default
    int expansions = 4;              ///< for Task::Expansions: how many to list

    // What may be changed if there are too few different starts at that depth.
    bool anyDepth = false;    ///< another depth may be used
    bool fewerWillDo = false; ///< there may be fewer exercises

    SearchRules rules;                       ///< for Task::Expansions
    std::vector<std::string> moreAlgorithms; ///< to trace as well as `algorithm`
    /// With the puzzle's own start, each pupil has one exercise for each task and algorithm, and a
    /// trace is a table to fill in. `exercises`, `depth` and `expansions` are then not used.
    Starts starts = Starts::Drawn;
    int steps = 0; ///< how many steps of such a table to ask for; 0 for all, if they fit

    /// The search of each algorithm. Throws InputError if one does not suit the puzzle.
    [[nodiscard]] std::vector<SearchConfig> searches() const;
};

/// One question on a worksheet, with its answer.
struct Exercise {
    Task task = Task::Shortest;
    PuzzlePtr puzzle; ///< with this exercise's start
    std::string question;
    std::vector<std::string> blanks; ///< the label of each line that the pupil writes on
    std::vector<std::string> answer; ///< the lines for the teacher's answer key
    std::vector<std::string> given;  ///< facts that the pupil needs for this exercise only
    /// The name of the heuristic that the question is about, so that its picture shows no other h.
    /// An empty name means a search that uses none. Not set if the question is about neither.
    std::optional<std::string> heuristic;

    SearchConfig search;                    ///< the search to trace, or the heuristic to work out
    TraceExtent extent;                     ///< how much of that search is asked for
    std::vector<State> order;               ///< the right answer to a trace
    std::optional<WrittenTable> table;      ///< the search written down, for the key
    std::optional<WrittenTable> blankTable; ///< the same columns, with only what a pupil is given
};

/// A finished worksheet: instructions, and a set of exercises for each pupil.
struct Worksheet {
    WorksheetOrder order; ///< the request, with the depth and the number of exercises really used
    std::vector<std::string> instructions;
    std::vector<std::vector<Exercise>> variants; ///< the exercises of each pupil
    std::string caveat;                          ///< a warning for the teacher; usually empty
    /// On a sheet about the puzzle's own start, the lines that list each pupil's successors.
    std::vector<std::vector<std::string>> successors;
};

/// Makes the worksheet. Throws InputError if the request cannot be met, and SearchAborted when
/// cancelled or when an answer cannot be proven.
Worksheet makeWorksheet(const WorksheetOrder& order, const Progress& progress = {});

} // namespace statewalk
