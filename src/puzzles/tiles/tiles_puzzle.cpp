#include "puzzles/tiles/tiles_puzzle.h"

#include "model/random.h"
#include "puzzles/tiles/formats/notation.h"
#include "puzzles/tiles/growth.h"
#include "puzzles/tiles/solver/heuristics.h"
#include "puzzles/tiles/solver/parity.h"
#include "puzzles/tiles/solver/proof.h"
#include "puzzles/tiles/view/tiles_stage.h"
#include "puzzles/tiles/view/tiles_storyboard.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::tiles {

TilesPuzzle::TilesPuzzle(Grid grid, State start, State goal)
    : grid_(grid), start_(start), goal_(goal), slidesFrom_(grid.cells()) {
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (const Move direction : {Left, Up, Right, Down})
            if (const auto next = grid.neighbour(cell, direction))
                slidesFrom_[cell].push_back({direction, *next});
}

void TilesPuzzle::successors(State state, std::vector<Step>& steps) const {
    const int gap = state.firstZeroField<5>();
    steps.resize(slidesFrom_[gap].size());
    for (auto step = steps.begin(); const Slide& slide : slidesFrom_[gap])
        *step++ = {slide.direction, swapCells(state, gap, slide.cell)};
}

void TilesPuzzle::predecessors(State state, std::vector<Step>& steps) const {
    successors(state, steps);
    for (Step& step : steps)
        step.move = opposite(step.move);
}

std::string TilesPuzzle::successorOrder() const {
    return say("the gap goes left, up, right, down");
}

std::string TilesPuzzle::whyIllegal(State /*state*/, Move move) const {
    switch (move) {
    case Left: return say("The gap cannot go left: it is at the left edge.");
    case Up: return say("The gap cannot go up: it is in the top row.");
    case Right: return say("The gap cannot go right: it is at the right edge.");
    default: return say("The gap cannot go down: it is in the bottom row.");
    }
}

Setup TilesPuzzle::setup() const {
    return {
        .kind = "tiles",
        .start = writeState(start_),
        .goal = writeState(goal_),
        .options = {{"size", std::to_string(grid_.rows) + "x" + std::to_string(grid_.columns)}}};
}

std::string TilesPuzzle::writeState(State state) const {
    return writeBoard(grid_, state);
}

std::string TilesPuzzle::writeMove(Move move) const {
    return std::string(directionNames.at(move));
}

std::string TilesPuzzle::writeTerm(State state) const {
    std::string rows = "[[";
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        if (cell > 0) rows += grid_.columnOf(cell) == 0 ? "],[" : ",";
        rows += std::to_string(tileAt(state, cell));
    }
    return rows + "]]";
}

std::string TilesPuzzle::explainMoves() const {
    return say("Each move says where the gap goes, not the tile.");
}

std::vector<Move> TilesPuzzle::readMoves(std::string_view text) const {
    return readDirections(text);
}

std::string TilesPuzzle::explainMisreading() const {
    return say("The answer works when it is read the other way: it names where each tile slides, "
               "but a move here names where the gap goes.");
}

std::string TilesPuzzle::describeMove(State before, Move move) const {
    const int gap = cellOf(before, blank);
    const int tile = tileAt(before, grid_.neighbour(gap, move).value_or(gap));
    switch (opposite(move)) {
    case Left: return say("Slide %1 left", tile);
    case Up: return say("Slide %1 up", tile);
    case Right: return say("Slide %1 right", tile);
    default: return say("Slide %1 down", tile);
    }
}

std::string TilesPuzzle::textPicture(State state) const {
    const std::size_t width = std::to_string(grid_.cells() - 1).size();
    std::string picture;
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        const std::string number = std::to_string(tileAt(state, cell));
        picture += std::string(width - number.size(), ' ') + number;
        picture += grid_.columnOf(cell) == grid_.columns - 1 ? '\n' : ' ';
    }
    return picture;
}

std::optional<Unsolvability> TilesPuzzle::obstacle() const {
    if (canReach(grid_, start_, goal_)) return {};
    return explainParity(grid_, start_, goal_);
}

std::vector<Heuristic> TilesPuzzle::heuristics() const {
    return heuristicsFor(grid_, goal_);
}

std::optional<DirectSolution> TilesPuzzle::proof(const SolverContext& context) const {
    return proveShortest(*this, grid_, context);
}

PreferredSearch TilesPuzzle::preferredSearch() const {
    const bool fitsInMemory = grid_.cells() <= 10;
    return {.algorithm = fitsInMemory ? "astar" : "idastar",
            .heuristic = "linear-conflict",
            .slow = !fitsInMemory,
            .proofHeuristic = "pdb"};
}

double TilesPuzzle::stateCount() const {
    return solvableBoards(grid_);
}

void TilesPuzzle::forEachState(const std::function<bool(State)>& visit) const {
    std::vector<int> tiles = unpack(grid_, blankFirstGoal(grid_));
    do {
        const State state = pack(tiles);
        if (canReach(grid_, state, goal_) && !visit(state)) return;
    } while (std::ranges::next_permutation(tiles).found);
}

std::vector<std::string> TilesPuzzle::ruleInWords() const {
    return {say("A move names where the gap goes: left, up, right or down."),
            say("The tile there slides the other way.")};
}

Growth TilesPuzzle::growth() const {
    return growthBySize(grid_);
}

PuzzlePtr TilesPuzzle::between(State start, State goal) const {
    return std::make_shared<TilesPuzzle>(grid_, start, goal);
}

std::vector<NamedGoal> TilesPuzzle::usualGoals() const {
    return namedGoals(grid_);
}

State TilesPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    const int span = grid_.rows + grid_.columns;
    if (difficulty == Difficulty::Easy)
        return wanderFromGoal(*this, span - random.below(2), random);
    if (difficulty == Difficulty::Medium && grid_.cells() > 4)
        return wanderFromGoal(*this, 2 * span + random.below(4), random);

    std::vector<int> tiles = unpack(grid_, goal_);
    State state = goal_;
    while (state == goal_ || !canReach(grid_, state, goal_)) {
        random.shuffle(tiles);
        state = pack(tiles);
    }
    return state;
}

std::optional<State> TilesPuzzle::spoiled(State state, Random& random) const {
    const int tiles = grid_.cells() - 1;
    const int first = random.below(tiles);
    const int second = (first + 1 + random.below(tiles - 1)) % tiles;
    return swapCells(state, cellOf(state, first + 1), cellOf(state, second + 1));
}

std::string TilesPuzzle::testOfSolvability() const {
    return comparePairs(grid_, start_, goal_);
}

std::unique_ptr<Stage> TilesPuzzle::stage() const {
    return makeStage(grid_, goal_);
}

std::unique_ptr<Storyboard> TilesPuzzle::storyboard() const {
    return makeStoryboard(grid_);
}

std::vector<NamedGoal> namedGoals(Grid grid) {
    return {{"spiral", say("In a spiral"), spiralGoal(grid)},
            {"blank-last", say("In rows, gap last"), blankLastGoal(grid)},
            {"blank-first", say("In rows, gap first"), blankFirstGoal(grid)}};
}

} // namespace statewalk::tiles
