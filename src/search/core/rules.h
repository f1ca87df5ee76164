#pragma once

#include "model/puzzle.h"

#include <unordered_map>

namespace statewalk {

/// Which of several nodes of equal priority leaves the frontier first.
enum class TieBreak { FirstIn, LastIn, LowestH };

/// The choices that textbooks make differently. The defaults are the ones for paper and pencil.
struct SearchRules {
    std::string
        order; ///< of successors: empty for the puzzle's own, "reversed", or a list of moves
    TieBreak tieBreak = TieBreak::FirstIn;
    bool testOnGeneration = false;
    bool treeSearch = false;
    int depthLimit = 20;
    double weight = 2;
    int beamWidth = 3;

    friend bool operator==(const SearchRules&, const SearchRules&) = default;
};

/// Names one field of SearchRules, so that an algorithm can list those that it obeys.
enum class Switch { Order, TieBreak, GoalTest, TreeSearch, DepthLimit, Weight, BeamWidth };

enum class OrderKind { Usual, Reversed, Listed };

/// The kind of successor order that SearchRules::order asks for.
OrderKind kindOfOrder(const std::string& order);

/// Rearranges successors as SearchRules::order asks.
class SuccessorOrder {
public:
    /// Throws InputError for an order that cannot be read.
    SuccessorOrder(const SearchProblem& problem, const std::string& order);

    void apply(std::vector<Step>& steps) const {
        if (reversed_ || !first_.empty()) rearrange(steps);
    }
    [[nodiscard]] std::string describe(const Puzzle& puzzle) const;

private:
    void rearrange(std::vector<Step>& steps) const;

    bool reversed_ = false;
    std::vector<Move> first_; ///< moves that are not listed follow, in their usual order
    std::unordered_map<Move, std::size_t> places_; ///< in that list
};

struct Algorithm;

/// Which node leaves the frontier next, ties apart.
std::string describeChoice(const Algorithm& algorithm, const SearchRules& rules);

/// All that a pupil must know to repeat a run on paper, and get the same counts.
std::vector<std::string> describeRules(const Algorithm& algorithm, const SearchRules& rules,
                                       const Puzzle& puzzle);

} // namespace statewalk
