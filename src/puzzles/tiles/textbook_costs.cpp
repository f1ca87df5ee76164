#include "puzzles/tiles/tiles_puzzle.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::tiles {

/// From Artificial Intelligence: A Modern Approach, 4th edition, figure 3.26.
std::optional<PublishedCosts> TilesPuzzle::publishedCosts() const {
    if (grid_.rows != 3 || grid_.columns != 3) return {};
    const std::vector<NamedGoal> goals = usualGoals();
    const State goal = std::ranges::find(goals, "blank-first", &NamedGoal::name)->state;
    return PublishedCosts{
        .puzzle = between(goal, goal),
        .depths = {6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28},
        .meanNodes = {{"bfs",
                       {128, 368, 1'033, 2'672, 6'783, 17'270, 41'558, 91'493, 175'921, 290'082,
                        395'355, 463'234}},
                      {"astar-misplaced",
                       {24, 48, 116, 279, 678, 1'683, 4'102, 9'905, 22'955, 53'039, 110'372,
                        202'565}},
                      {"astar-manhattan",
                       {19, 31, 48, 84, 174, 364, 751, 1'318, 2'548, 5'733, 10'080, 22'055}}},
        .credit =
            say("The book is Russell and Norvig's Artificial Intelligence: A Modern Approach, 4th "
                "edition, figure 3.26. Its goal has the gap first."),
        .introduction =
            say("How many nodes each search generates, on average, beside the figures in Russell "
                "and Norvig's book. Both use the goal with the gap first.")};
}

} // namespace statewalk::tiles
