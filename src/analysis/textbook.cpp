#include "analysis/textbook.h"

#include "text/message.h"

#include <algorithm>
#include <array>

namespace statewalk {
namespace {

struct Row {
    int depth;
    int breadthFirst;
    int misplaced;
    int manhattan;
};

/// Artificial Intelligence: A Modern Approach, 4th edition, figure 3.26.
constexpr std::array<Row, 12> figures{{{6, 128, 24, 19},
                                       {8, 368, 48, 31},
                                       {10, 1'033, 116, 48},
                                       {12, 2'672, 279, 84},
                                       {14, 6'783, 678, 174},
                                       {16, 17'270, 1'683, 364},
                                       {18, 41'558, 4'102, 751},
                                       {20, 91'493, 9'905, 1'318},
                                       {22, 175'921, 22'955, 2'548},
                                       {24, 290'082, 53'039, 5'733},
                                       {26, 395'355, 110'372, 10'080},
                                       {28, 463'234, 202'565, 22'055}}};

constexpr double eightPuzzleStates = 181'440;

} // namespace

PuzzlePtr asInTextbook(const Puzzle& puzzle) {
    if (puzzle.stateCount() != eightPuzzleStates) return nullptr;
    for (const NamedGoal& goal : puzzle.usualGoals())
        if (goal.name == "blank-first") return puzzle.between(goal.state, goal.state);
    return nullptr;
}

std::vector<int> textbookDepths() {
    std::vector<int> depths(figures.size());
    std::ranges::transform(figures, depths.begin(), &Row::depth);
    return depths;
}

std::optional<double> textbookFigure(const SearchConfig& config, int depth) {
    for (const Row& row : figures) {
        if (row.depth != depth) continue;
        if (config.name() == "bfs") return row.breadthFirst;
        if (config.name() == "astar-misplaced") return row.misplaced;
        if (config.name() == "astar-manhattan") return row.manhattan;
    }
    return {};
}

std::string textbookCredit() {
    return say("The book is Russell and Norvig's Artificial Intelligence: A Modern Approach, 4th "
               "edition, figure 3.26. Its goal has the blank first.");
}

} // namespace statewalk
