#include "puzzles/hanoi/hanoi_puzzle.h"

#include "model/random.h"
#include "puzzles/hanoi/formats/notation.h"
#include "puzzles/hanoi/solver/four_pegs.h"
#include "puzzles/hanoi/solver/heuristics.h"
#include "puzzles/hanoi/solver/recursive_solution.h"
#include "puzzles/hanoi/solver/restricted_solution.h"
#include "puzzles/hanoi/space.h"
#include "puzzles/hanoi/view/hanoi_stage.h"
#include "puzzles/hanoi/view/hanoi_storyboard.h"
#include "text/message.h"

#include <array>
#include <cmath>

namespace statewalk::hanoi {
namespace {

/// The moves that put no ring on a smaller one, between the pegs that `allowed` accepts.
void listMoves(Towers towers, State state, std::vector<Step>& steps, const auto& allowed) {
    // An empty peg behaves like a ring larger than any other: it takes all and gives nothing.
    std::array<int, mostPegs> top{};
    top.fill(mostRings + 1);
    for (int ring = towers.rings; ring >= 1; --ring)
        top[pegOf(state, ring)] = ring;

    steps.clear();
    for (int from = 0; from < towers.pegs; ++from)
        for (int to = 0; to < towers.pegs; ++to)
            if (top[from] < top[to] && allowed(from, to))
                steps.push_back({moveBetween(from, to), withRingOn(state, top[from], to)});
}

} // namespace

void HanoiPuzzle::successors(State state, std::vector<Step>& steps) const {
    listMoves(towers_, state, steps,
              [this](int from, int to) { return allows(rule_, towers_.pegs, from, to); });
}

void HanoiPuzzle::predecessors(State state, std::vector<Step>& steps) const {
    listMoves(towers_, state, steps,
              [this](int now, int before) { return allows(rule_, towers_.pegs, before, now); });
    for (Step& step : steps)
        step.move = moveBetween(toPeg(step.move), fromPeg(step.move));
}

std::string HanoiPuzzle::successorOrder() const {
    return say("by the peg left, and then by the peg reached");
}

std::string HanoiPuzzle::whyIllegal(State state, Move move) const {
    const int ring = topRing(towers_, state, fromPeg(move));
    if (ring == 0) return say("Peg %1 has no ring to move.", fromPeg(move) + 1);
    if (fromPeg(move) == toPeg(move))
        return say("Ring %1 is on peg %2 already.", ring, toPeg(move) + 1);
    if (!allows(rule_, towers_.pegs, fromPeg(move), toPeg(move)))
        return say("Ring %1 cannot go from peg %2 to peg %3. %4", ring, fromPeg(move) + 1,
                   toPeg(move) + 1, sayRestriction(rule_, towers_.pegs));
    return say("Ring %1 cannot go on ring %2. A ring may never go on a smaller one.", ring,
               topRing(towers_, state, toPeg(move)));
}

Setup HanoiPuzzle::setup() const {
    return {.kind = "hanoi",
            .start = writeState(start_),
            .goal = writeState(goal_),
            .options = {{"rings", std::to_string(towers_.rings)},
                        {"pegs", std::to_string(towers_.pegs)},
                        {"rule", nameOf(rule_)}}};
}

std::string HanoiPuzzle::writeState(State state) const {
    return writePosition(towers_, state);
}

std::string HanoiPuzzle::writeMove(Move move) const {
    return "move(" + std::to_string(fromPeg(move) + 1) + "," + std::to_string(toPeg(move) + 1) +
           ")";
}

std::string HanoiPuzzle::explainMoves() const {
    const int to = rule_ == Rule::Classic ? 3 : 2;
    return say("move(1,%1) takes the top ring of peg 1 to peg %1.", to);
}

std::vector<Move> HanoiPuzzle::readMoves(std::string_view text) const {
    return readMovesFrom({towers_, start()}, text);
}

std::string HanoiPuzzle::describeMove(State before, Move move) const {
    return say("Ring %1 to peg %2", topRing(towers_, before, fromPeg(move)), toPeg(move) + 1);
}

std::string HanoiPuzzle::textPicture(State state) const {
    return drawAsText(towers_, state);
}

std::vector<Heuristic> HanoiPuzzle::heuristics() const {
    return heuristicsFor(towers_, goal_);
}

std::optional<DirectSolution> HanoiPuzzle::recipe(const Checkpoint& /*checkpoint*/) const {
    if (rule_ == Rule::Classic) return solveByRecursion(towers_, start_, goal_);
    if (towers_.pegs == 3) return solveRestricted(rule_, towers_.rings, start_, goal_);
    return {};
}

std::optional<DirectSolution> HanoiPuzzle::proof(const SolverContext& context) const {
    return searchFourPegs(*this, context);
}

std::optional<std::uint64_t> HanoiPuzzle::countSolutions(const Checkpoint& /*checkpoint*/) const {
    if (towers_.pegs > 3) return {};
    // The other rules leave nothing to choose: see restricted_recipe.h.
    return rule_ == Rule::Classic ? countOnThreePegs(towers_, start_, goal_) : 1;
}

bool HanoiPuzzle::isHardToCount() const {
    if (towers_.pegs == 3) return false;
    const int rings = largestToMove(towers_, start_, goal_);
    // For each number of pegs, the largest tower whose count may fit the usual time and memory.
    constexpr std::array<int, mostPegs + 1> mostRingsCounted{0, 0, 0, 0, 12, 12, 11, 10, 9};
    if (rule_ == Rule::Classic) return rings > mostRingsCounted[towers_.pegs];
    constexpr double mostStatesInMemory = 50e6;
    return std::pow(towers_.pegs, rings) > mostStatesInMemory;
}

PreferredSearch HanoiPuzzle::preferredSearch() const {
    return {.algorithm = "bidirectional"};
}

double HanoiPuzzle::stateCount() const {
    return std::round(std::pow(towers_.pegs, towers_.rings));
}

void HanoiPuzzle::forEachState(const std::function<bool(State)>& visit) const {
    State state;
    while (visit(state) && advance(towers_, state)) {
    }
}

std::optional<Point> HanoiPuzzle::placeOf(State state) const {
    return placeInSpace(towers_, state);
}

std::vector<std::string> HanoiPuzzle::ruleInWords() const {
    return describeRule(rule_, towers_.pegs);
}

Growth HanoiPuzzle::growth() const {
    return growthByRings(towers_, rule_);
}

PuzzlePtr HanoiPuzzle::between(State start, State goal) const {
    return std::make_shared<HanoiPuzzle>(towers_, start, goal, rule_);
}

std::vector<NamedGoal> HanoiPuzzle::usualGoals() const {
    std::vector<NamedGoal> goals;
    for (int peg = 0; peg < towers_.pegs; ++peg) {
        const State tower = fullTower(towers_, peg);
        goals.push_back({writeState(tower), say("All rings on peg %1", peg + 1), tower});
    }
    return goals;
}

State HanoiPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    // Each ring that is disturbed about doubles the work, so difficulty is the largest of them.
    const int largest = difficulty == Difficulty::Easy     ? std::min(2 + towers_.rings / 4, 3)
                        : difficulty == Difficulty::Medium ? std::max(3, towers_.rings * 2 / 3)
                                                           : towers_.rings;
    const int disturbed = std::min(largest, towers_.rings);
    State state = goal_;
    while (disturbed > 0 && pegOf(state, disturbed) == pegOf(goal_, disturbed))
        for (int ring = 1; ring <= disturbed; ++ring)
            state = withRingOn(state, ring, random.below(towers_.pegs));
    return state;
}

std::unique_ptr<Stage> HanoiPuzzle::stage() const {
    return makeStage(*this);
}

std::unique_ptr<Storyboard> HanoiPuzzle::storyboard() const {
    return makeStoryboard(towers_);
}

} // namespace statewalk::hanoi
