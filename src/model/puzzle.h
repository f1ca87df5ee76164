#pragma once

#include "model/growth.h"
#include "model/heuristic.h"
#include "model/path.h"
#include "model/picture.h"
#include "model/setup.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

namespace statewalk {

class Puzzle;
class Random;
class Stage;
class Storyboard;
using PuzzlePtr = std::shared_ptr<const Puzzle>;

struct NamedGoal {
    std::string name;  ///< as --goal takes it
    std::string title; ///< on its button
    State state;
};

/// A small change that makes an impossible problem possible.
struct SuggestedFix {
    std::string title;
    PuzzlePtr puzzle;
};

/// Why the goal cannot be reached, where that is clear without searching.
struct Unsolvability {
    std::string why;
    std::vector<SuggestedFix> remedies;
    std::string advice; ///< the remedies in words, for where there are no buttons

    [[nodiscard]] std::string reason() const { return advice.empty() ? why : why + " " + advice; }
};

/// A puzzle's own search calls this now and then, with its work since the last call.
/// It throws when the budget is spent.
using Checkpoint = std::function<void(std::uint64_t expanded, std::uint64_t generated)>;

/// A solution that a puzzle works out by a method of its own.
struct DirectSolution {
    std::string method;
    Path path;
    bool shortest = false;
    double unlistedLength = 0; ///< in place of the path, for a shortest one over longestSolution
    bool impossible = false;   ///< the method has shown that there is none
    bool beyondProof = false;  ///< nothing better is known, and no search could tell in time
    std::string heuristic;     ///< if the method used one
};

/// What a puzzle's own proof may use, and where it reports. It calls these on the caller's thread.
struct SolverContext {
    Checkpoint checkpoint;
    std::function<void(double)> prove; ///< no solution costs less
    std::function<void(Path)> offer;   ///< a solution, though perhaps not a shortest one
    int threads = 1;
    std::size_t bytes = 0; ///< the most memory to hold
};

/// The general search that proves a shortest solution fastest.
struct PreferredSearch {
    std::string algorithm;
    std::string heuristic;
    bool slow = false; ///< so slow that a quick, unproven answer is worth having first
};

enum class Difficulty { Easy, Medium, Hard };

/// One problem: its rules, start and goal. It never changes, so threads share it freely.
class Puzzle : public std::enable_shared_from_this<Puzzle> {
public:
    virtual ~Puzzle() = default;

    // The rules

    [[nodiscard]] virtual State start() const = 0;
    [[nodiscard]] virtual State goal() const = 0;
    /// If not, isGoal() alone tells a goal, and goal() means nothing.
    [[nodiscard]] virtual bool hasOneGoal() const { return true; }
    [[nodiscard]] virtual bool isGoal(State state) const { return state == goal(); }
    /// Replaces the contents of `steps` with the legal moves, always in the same order.
    virtual void successors(State state, std::vector<Step>& steps) const = 0;
    /// Likewise the states that lead here, each with the move that does so.
    virtual void predecessors(State state, std::vector<Step>& steps) const = 0;
    /// Empty where the move is illegal. Worth overriding where a state can have very many moves.
    [[nodiscard]] virtual std::optional<Step> tryMove(State state, Move move) const;
    /// That order, in words: "left, up, right, down".
    [[nodiscard]] virtual std::string successorOrder() const = 0;
    /// Whether every move costs 1.
    [[nodiscard]] virtual bool costsAreEqual() const { return true; }
    [[nodiscard]] virtual std::string whyIllegal(State state, Move move) const = 0;

    // The notation

    [[nodiscard]] virtual std::string kindName() const = 0;
    /// What the catalog needs to make this puzzle again.
    [[nodiscard]] virtual Setup setup() const = 0;
    [[nodiscard]] virtual std::string writeState(State state) const = 0;
    [[nodiscard]] virtual std::string writeMove(Move move) const = 0;
    /// How to read a written move, in one short sentence.
    [[nodiscard]] virtual std::string explainMoves() const = 0;
    /// Reads a list of moves, legal or not. Throws InputError.
    [[nodiscard]] virtual std::vector<Move> readMoves(std::string_view text) const = 0;
    /// What somebody who names moves the other way round would mean, where people do.
    [[nodiscard]] virtual std::optional<Move> misread(Move /*move*/) const { return {}; }
    /// A legal move as an instruction: "Slide 8 left".
    [[nodiscard]] virtual std::string describeMove(State before, Move move) const = 0;
    /// Empty where a picture of the goal says it better.
    [[nodiscard]] virtual std::string goalInWords() const { return {}; }
    /// What was understood of a maze or a graph, in whole sentences, so that a misreading is
    /// noticed. Empty for a puzzle that has no map.
    [[nodiscard]] virtual std::string summary() const { return {}; }
    /// The state as lines of plain text.
    [[nodiscard]] virtual std::string textPicture(State state) const = 0;

    // Help for solvers

    [[nodiscard]] virtual std::optional<Unsolvability> obstacle() const { return {}; }
    /// The first is the default. Each says whether it is admissible.
    [[nodiscard]] virtual std::vector<Heuristic> heuristics() const = 0;
    [[nodiscard]] virtual std::optional<DirectSolution>
    recipe(const Checkpoint& /*checkpoint*/) const {
        return {};
    }
    /// A shortest solution, where the puzzle has a search of its own that beats the general ones.
    [[nodiscard]] virtual std::optional<DirectSolution>
    proof(const SolverContext& /*effort*/) const {
        return {};
    }
    /// How many shortest solutions there are, where the puzzle has a faster way to tell.
    [[nodiscard]] virtual std::optional<std::uint64_t>
    countSolutions(const Checkpoint& /*checkpoint*/) const {
        return {};
    }
    /// True where a search can count them only if they are very short.
    [[nodiscard]] virtual bool isHardToCount() const { return false; }
    /// Where there are many goals: the way from the start to the first one, or to the one that
    /// follows `after`. Empty after the last, and once cancelled.
    [[nodiscard]] virtual std::optional<Path> nextSolution(std::optional<State> /*after*/,
                                                           std::stop_token /*cancel*/) const {
        return {};
    }
    [[nodiscard]] virtual PreferredSearch preferredSearch() const = 0;

    // The whole space

    [[nodiscard]] virtual double stateCount() const = 0;
    /// Visits the states in their listing order, until `visit` returns false.
    virtual void forEachState(const std::function<bool(State)>& visit) const = 0;
    /// Where to draw a state, if the space has a shape of its own. A short move is about 1 long.
    [[nodiscard]] virtual std::optional<Point> placeOf(State /*state*/) const { return {}; }
    /// The rule that generates every move, in a few short sentences.
    [[nodiscard]] virtual std::vector<std::string> ruleInWords() const { return {explainMoves()}; }
    [[nodiscard]] virtual Growth growth() const { return {}; }

    // Related problems

    [[nodiscard]] virtual PuzzlePtr between(State start, State goal) const = 0;
    [[nodiscard]] virtual std::vector<NamedGoal> usualGoals() const { return {}; }
    /// A start that can reach the goal, and is not the goal.
    [[nodiscard]] virtual State shuffled(Difficulty difficulty, Random& random) const = 0;
    /// A state much like this one from which the goal cannot be reached, where there are such.
    [[nodiscard]] virtual std::optional<State> spoiled(State /*state*/, Random& /*random*/) const {
        return {};
    }
    /// With those: how a pupil tells, on paper, whether the start can reach the goal.
    [[nodiscard]] virtual std::string testOfSolvability() const { return {}; }

    // Its two faces. Each keeps what it needs of the puzzle alive.

    [[nodiscard]] virtual std::unique_ptr<Stage> stage() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Storyboard> storyboard() const = 0;

    // The same for every puzzle

    [[nodiscard]] PuzzlePtr startingAt(State state) const { return between(state, goal()); }
    [[nodiscard]] std::vector<Step> stepsFrom(State state) const;
    /// Follows the moves from the start, as far as they are legal.
    [[nodiscard]] Path follow(const std::vector<Move>& moves) const;
    /// "8 moves" or, where moves differ in cost, "a cost of 418".
    [[nodiscard]] std::string sayCost(double cost) const;
    /// "8 moves", or "4 moves (cost 418)".
    [[nodiscard]] std::string sayLength(int moves, double cost) const;
    [[nodiscard]] std::string sayLength(const Path& path) const {
        return sayLength(path.length(), path.cost());
    }
    /// "[left,up]"
    [[nodiscard]] std::string writeMoves(const Path& path) const;
    /// The default for an empty name. Throws InputError for an unknown one.
    [[nodiscard]] Heuristic heuristic(std::string_view name = {}) const;
};

/// Where a random walk from the goal ends, that avoids its own tracks while it can.
State wanderFromGoal(const Puzzle& puzzle, int moves, Random& random);

} // namespace statewalk
