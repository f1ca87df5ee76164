#pragma once

#include "search/space/state_graph.h"
#include "search/space/tree_levels.h"

#include <QRectF>

namespace statewalk::gui {

/// Everything that the State space view knows about one puzzle's states. It is made on another
/// thread, and never changes afterwards.
struct SpaceLayout {
    /// One line of the drawing: a move, with the move back if there is one.
    struct Link {
        int from = 0;
        int to = 0;
        int arc = 0;
        bool oneWay = false;
    };

    SpaceLayout(PuzzlePtr problem, const std::stop_token& cancel);
    /// Takes only what the puzzle knows of its states already, for use while they are counted.
    explicit SpaceLayout(PuzzlePtr problem);

    [[nodiscard]] bool drawn() const { return !places.empty(); }
    /// Whether a straight line would run through other states, or between other rows.
    [[nodiscard]] bool isCurved(const Link& link) const;
    [[nodiscard]] std::optional<int> find(State state) const {
        return graph ? graph->find(state) : std::nullopt;
    }
    [[nodiscard]] std::optional<int> movesToGoal(State state) const;
    /// The cost of a best route to the goal, or nothing if there is none or it is not known.
    [[nodiscard]] std::optional<double> costToGoal(State state) const;

    PuzzlePtr puzzle;
    std::unique_ptr<const StateGraph> graph; ///< null if there are too many states to count
    std::vector<QPointF> places;             ///< empty if there are too many states to draw
    std::vector<Link> links;
    QRectF bounds{-1, -1, 2, 2};
    Growth growth;
    std::vector<double>
        costs;               ///< for each node, the cost to the goal; infinite if there is no route
    double highestCost = 0;  ///< the highest of those that is finite
    bool isTree = false;     ///< only one route leads to each state
    bool impossible = false; ///< it is known without a search that no state here leads to the goal
    bool isGrid = false;     ///< the states are the squares of a maze
    bool inRows = false;     ///< the states stand in rows under the start, each with its name
    bool hasDrawings = false; ///< the rules draw each state, so its picture adds to its name
    int statesSeen = 0;       ///< for rules in Prolog that lead to too many states to count
    /// Set for a tree that is too large to draw as boards. It is then drawn level by level.
    std::shared_ptr<const TreeLevels> levels;
};

using SpaceLayoutPtr = std::shared_ptr<const SpaceLayout>;

} // namespace statewalk::gui
