#pragma once

#include "model/puzzle.h"
#include "search/core/successor_order.h"

#include <set>

namespace statewalk {

/// Which of several nodes of equal priority leaves the frontier first.
enum class TieBreak {
    FirstIn,
    LastIn,
    LowestH,
    Alphabetical, ///< by the names along the whole path
    ByName        ///< by the name of the state alone, and then the oldest
};

/// How a search that is not a tree search finds duplicates.
enum class Duplicates {
    Usual,         ///< as the algorithm does by default
    OwnPath,       ///< it skips only a successor whose state is on its own path
    Closed,        ///< it drops a node that leaves the frontier, if its state has been expanded
    PathAndClosed, ///< it does both of those
    Reached        ///< it skips a successor whose state has ever been on the frontier
};

/// What a search does with a cheaper path to a state that it has reached before.
enum class CheaperPath {
    Usual,     ///< as the algorithm does by default
    Ignored,   ///< the first path stays
    Reopens,   ///< it replaces the old entry, even if that has been expanded
    Updates,   ///< it replaces the old entry only if that is still waiting
    AddedAgain ///< it is added, and the old entry stays too
};

/// Names one field of SearchRules, so that an algorithm can list those that it obeys.
enum class Switch {
    Order,
    TieBreak,
    GoalTest,
    TreeSearch, ///< both `treeSearch` and `duplicates`
    DepthLimit,
    Weight,
    BeamWidth,
    CheaperPath,
    FirstLimit,
    BackUp,
    IgnoreGoal
};

/// The choices that textbooks make differently. The defaults are the ones for paper and pencil.
/// Algorithm::inForce() works out what they mean for one algorithm.
struct SearchRules {
    std::string order; ///< of successors; see OrderKind
    TieBreak tieBreak = TieBreak::FirstIn;
    bool testOnGeneration = false;
    bool treeSearch = false;
    int depthLimit = 20;
    double weight = 2;
    int beamWidth = 3;
    Duplicates duplicates = Duplicates::Usual;
    CheaperPath cheaperPath = CheaperPath::Usual;
    int firstLimit = 0;       ///< of iterative deepening: 0 or 1
    bool backsUp = false;     ///< hill climbing goes back to other nodes when it is stuck
    bool ignoresGoal = false; ///< the search runs until the frontier is empty

    /// The name of a Course, or empty. A course sets every switch that is not among `chosen`.
    std::string course;
    std::set<Switch> chosen; ///< the switches that somebody has set by name

    friend bool operator==(const SearchRules&, const SearchRules&) = default;
};

struct Algorithm;

/// Which node leaves the frontier next, ties apart.
std::string describeChoice(const Algorithm& algorithm, const SearchRules& rules);

/// Which of several equal nodes leaves the frontier first.
std::string describeTies(TieBreak tieBreak);

/// All that a pupil must know to repeat a run on paper, and get the same counts.
std::vector<std::string> describeRules(const Algorithm& algorithm, const SearchRules& rules,
                                       const Puzzle& puzzle);

} // namespace statewalk
