#pragma once

#include "model/domain_solver.h"
#include "model/explanations.h"
#include "model/explored_space.h"
#include "model/notation.h"
#include "model/published_costs.h"
#include "model/search_problem.h"
#include "model/setup.h"
#include "model/solvability.h"
#include "model/source_fault.h"
#include "model/state_space.h"

namespace statewalk {

class Stage;
class Storyboard;

/// A goal that people commonly choose, and can ask for by its name.
struct NamedGoal {
    std::string name;  ///< as --goal takes it
    std::string title; ///< on its button
    State state;
};

enum class Difficulty { Easy, Medium, Hard };

/// A search problem with all that the window and the console need to present it.
///
/// A new puzzle must define start(), isGoal() or goal(), successors(), writeState(), writeMove(),
/// kindName() and between(). Everything else has a default. Make puzzles with std::make_shared.
class Puzzle : public SearchProblem,
               public Notation,
               public Explanations,
               public DomainSolver,
               public Solvability,
               public StateSpace,
               public std::enable_shared_from_this<Puzzle> {
public:
    /// The name under which the catalog lists this kind of puzzle.
    [[nodiscard]] virtual std::string kindName() const = 0;
    /// A puzzle with the same rules, and with this start and goal. A puzzle that has several
    /// goals keeps them all if `goal` is its own goal(), and one that cannot list them ignores it.
    [[nodiscard]] virtual PuzzlePtr between(State start, State goal) const = 0;
    /// What the catalog needs to make this puzzle again. Override it if the puzzle has options.
    [[nodiscard]] virtual Setup setup() const;

    /// It is false for a stand-in that was made on a thread that may not wait (see waiting.h). The
    /// real puzzle comes from making its setup() on another thread.
    [[nodiscard]] virtual bool isLoaded() const { return true; }
    /// What is wrong or doubtful in the rules that a user wrote. Only a stand-in has more than
    /// warnings.
    [[nodiscard]] virtual std::vector<SourceFault> faults() const { return {}; }

    /// How the puzzle looks in the window. The default shows textPicture() and a button for each
    /// move.
    [[nodiscard]] virtual std::unique_ptr<Stage> stage() const;
    /// How the puzzle looks in the terminal. The default shows textPicture() and names each move.
    [[nodiscard]] virtual std::unique_ptr<Storyboard> storyboard() const;

    [[nodiscard]] virtual std::vector<NamedGoal> usualGoals() const { return {}; }
    /// A random start that can reach the goal, and is not a goal itself.
    [[nodiscard]] virtual State shuffled(Difficulty difficulty, Random& random) const;
    /// A book's figures for this puzzle at this size, if there are any.
    [[nodiscard]] virtual std::optional<PublishedCosts> publishedCosts() const { return {}; }

    // Defaults for the interfaces above. Most of them look at every state that the start leads to,
    // so a puzzle with more than ExploredSpace::mostStates should override them. Override
    // predecessors(), stateCount() and forEachState() together.

    void predecessors(State state, std::vector<Step>& steps) const override;
    double stateCount() const override;
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::string successorOrder() const override;
    std::string whyIllegal(State state, Move move) const override;
    std::string explainMoves() const override;
    std::string describeMove(State before, Move move) const override;
    std::string goalInWords() const override;
    PreferredSearch preferredSearch() const override;

    // Helpers that are the same for every puzzle

    [[nodiscard]] PuzzlePtr startingAt(State state) const { return between(state, goal()); }
    /// This puzzle with the start and the goal that a setup names. It finds them among the states
    /// that forEachState() lists, so a small puzzle needs no reader of its own. Throws InputError.
    [[nodiscard]] PuzzlePtr withEndsOf(const Setup& setup) const;
    /// The goal states as "G" or "G1, G2 or G3". A long list is cut short.
    [[nodiscard]] std::string sayGoals() const;
    /// "8 moves" or, where moves differ in cost, "a cost of 418".
    [[nodiscard]] std::string sayCost(double cost) const;
    /// "8 moves", or "4 moves (cost 418)".
    [[nodiscard]] std::string sayLength(int moves, double cost) const;
    [[nodiscard]] std::string sayLength(const Path& path) const {
        return sayLength(path.length(), path.cost());
    }

private:
    [[nodiscard]] const ExploredSpace& explored() const { return explored_.of(*this); }

    ExploredSpace::Cache explored_;
};

/// Lists the states by their distance from a goal, and picks from the nearest third, the middle
/// third or the furthest third. It gives the start if no other state leads to a goal.
State pickByDistance(const Puzzle& puzzle, const std::vector<State>& candidates,
                     const std::unordered_map<State, std::vector<Step>>& predecessors,
                     Difficulty difficulty, Random& random);

/// Walks backwards from the goal at random, without visiting a state twice, and returns where the
/// walk ends. It stops early if it has nowhere new to go.
State wanderFromGoal(const Puzzle& puzzle, int moves, Random& random);

} // namespace statewalk
