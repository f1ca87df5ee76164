#pragma once

#include "model/lazy.h"
#include "model/puzzle.h"
#include "puzzles/graph/names.h"
#include "puzzles/own_heuristics_host.h"

namespace statewalk::graph {

/// The puzzle of finding a route between two nodes of a graph.
class GraphPuzzle final : public Puzzle, public OwnHeuristicsHost {
public:
    /// Makes the puzzle for a drawing. The default start is the first node. The default goal is the
    /// only node whose estimate is 0, or else the last node that has an edge.
    explicit GraphPuzzle(Drawing drawing);

    [[nodiscard]] const Network& network() const { return *network_; }
    [[nodiscard]] const Directory& directory() const;
    /// A copy of the graph that the caller can edit.
    [[nodiscard]] Drawing drawing() const;

    /// Every goal node, in the order of the nodes. There is at least one.
    [[nodiscard]] const std::vector<int>& goals() const { return goals_; }
    /// The same graph with this start and these goals, of which there must be at least one.
    [[nodiscard]] PuzzlePtr withEnds(int start, std::vector<int> goals) const;
    /// The cost of the cheapest path from each node to a goal. It is infinite if there is no path.
    [[nodiscard]] const std::vector<double>& costsToGoal() const;
    /// The heuristics whose estimates the map can show, which may include a user's own.
    [[nodiscard]] std::vector<Heuristic> heuristicsOnMap() const;

    State start() const override { return stateOf(start_); }
    State goal() const override { return stateOf(goals_.front()); }
    bool isGoal(State state) const override;
    bool hasOneGoal() const override { return goals_.size() == 1; }
    std::vector<State> goalStates() const override;
    void successors(State state, std::vector<Step>& steps) const override;
    void predecessors(State state, std::vector<Step>& steps) const override;
    std::optional<Step> tryMove(State state, Move move) const override {
        return network_->stepBetween(nodeOf(state), move);
    }
    std::string successorOrder() const override;
    bool costsAreEqual() const override { return network_->allCostOne(); }
    std::string whyIllegal(State state, Move move) const override;

    std::string kindName() const override { return "graph"; }
    Setup setup() const override;
    std::string writeState(State state) const override { return network_->name(nodeOf(state)); }
    std::string writeTerm(State state) const override;
    std::string writeMove(Move move) const override { return network_->name(move); }
    bool statesHaveNames() const override { return true; }
    std::string explainMoves() const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::string describeMove(State before, Move move) const override;
    std::string goalInWords() const override;
    std::string summary() const override;
    std::string textPicture(State state) const override;

    std::optional<Unsolvability> obstacle() const override;
    std::vector<Heuristic> heuristics() const override;
    PreferredSearch preferredSearch() const override;

    double stateCount() const override { return network_->size(); }
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::optional<Point> placeOf(State state) const override;
    std::vector<std::string> ruleInWords() const override;

    PuzzlePtr between(State start, State goal) const override;
    State shuffled(Difficulty difficulty, Random& random) const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Stage> stageShowing(const Puzzle& extended) const override;
    std::unique_ptr<Storyboard> storyboard() const override;

private:
    int start_;
    std::vector<int> goals_;
    NetworkPtr network_;
    std::vector<std::string> notes_;
    Lazy<Directory> directory_;
    Lazy<std::vector<double>> costsToGoal_;
    Lazy<std::vector<Heuristic>> heuristics_;
    std::vector<Heuristic> heuristicsOnMap_; ///< empty unless a user has added some
    Lazy<std::string> source_;
};

} // namespace statewalk::graph
