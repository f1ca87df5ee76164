#include "puzzles/graph/graph_puzzle.h"

#include "model/random.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/routes.h"
#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/summary.h"
#include "puzzles/graph/view/graph_stage.h"
#include "puzzles/graph/view/graph_storyboard.h"
#include "text/message.h"

#include "prolog/names.h"
#include <algorithm>

namespace statewalk::graph {
namespace {

std::vector<int> inOrderOnce(std::vector<int> nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

std::vector<int> goalsOf(const Drawing& drawing) {
    std::vector<int> goals = drawing.moreGoals;
    if (drawing.goal) goals.push_back(*drawing.goal);
    if (goals.empty()) return {usualGoal(drawing)};
    return inOrderOnce(goals);
}

} // namespace

GraphPuzzle::GraphPuzzle(Drawing drawing)
    : start_(drawing.start.value_or(0)), goals_(goalsOf(drawing)),
      network_(std::make_shared<Network>(std::move(drawing.nodes), std::move(drawing.edges),
                                         std::move(drawing.estimatesName), Ends{start_, goals_})),
      notes_(std::move(drawing.notes)) {}

const Directory& GraphPuzzle::directory() const {
    return directory_.get([this] { return Directory(network_->nodes()); });
}

const std::vector<double>& GraphPuzzle::costsToGoal() const {
    return costsToGoal_.get([this] { return network_->costsTo(goals_); });
}

Drawing GraphPuzzle::drawing() const {
    return {.nodes = network_->nodes(),
            .edges = network_->edges(),
            .start = start_,
            .goal = goals_.front(),
            .moreGoals = {goals_.begin() + 1, goals_.end()},
            .estimatesName = network_->estimatesName()};
}

bool GraphPuzzle::isGoal(State state) const {
    return std::ranges::binary_search(goals_, nodeOf(state));
}

std::vector<State> GraphPuzzle::goalStates() const {
    std::vector<State> states(goals_.size());
    std::ranges::transform(goals_, states.begin(), stateOf);
    return states;
}

void GraphPuzzle::successors(State state, std::vector<Step>& steps) const {
    const auto found = network_->stepsFrom(nodeOf(state));
    steps.assign(found.begin(), found.end());
}

void GraphPuzzle::predecessors(State state, std::vector<Step>& steps) const {
    const auto found = network_->stepsInto(nodeOf(state));
    steps.assign(found.begin(), found.end());
}

std::string GraphPuzzle::successorOrder() const {
    return say("as the edges are listed");
}

std::string GraphPuzzle::whyIllegal(State state, Move move) const {
    const std::string here = writeState(state);
    if (move == nodeOf(state)) return say("You are at %1 already.", here);
    if (tryMove(stateOf(move), nodeOf(state)))
        return say("That road is one-way. It leads only from %2 to %1.", here, writeMove(move));
    return say("No road leads straight from %1 to %2.", here, writeMove(move));
}

Setup GraphPuzzle::setup() const {
    return {.kind = "graph",
            .start = writeState(start()),
            .goal = hasOneGoal() ? writeState(goal()) : "", // the source marks them all
            .source = source_.get([this] { return writeTables(*network_, start_, goals_); })};
}

std::string GraphPuzzle::writeTerm(State state) const {
    return prolog::termForName(writeState(state));
}

std::unique_ptr<Stage> GraphPuzzle::stageShowing(const Puzzle& extended) const {
    GraphPuzzle shown = *this;
    shown.heuristicsOnMap_ = extended.heuristics();
    return shown.stage();
}

std::vector<Heuristic> GraphPuzzle::heuristicsOnMap() const {
    return heuristicsOnMap_.empty() ? heuristics() : heuristicsOnMap_;
}

std::string GraphPuzzle::explainMoves() const {
    return say("A move is the name of the place that you go to.");
}

std::vector<Move> GraphPuzzle::readMoves(std::string_view text) const {
    std::vector<Move> moves = readRoute(text, directory());
    // People often begin a route with its start. That is far likelier than a step round a loop.
    if (moves.size() > 1 && moves.front() == start_) moves.erase(moves.begin());
    return moves;
}

std::string GraphPuzzle::describeMove(State /*before*/, Move move) const {
    return say("Go to %1", writeMove(move));
}

std::string GraphPuzzle::goalInWords() const {
    return say("Find the cheapest route from %1 to %2.", writeState(start()), sayGoals());
}

std::string GraphPuzzle::summary() const {
    std::string text =
        say("%1, from %2 to %3.", sayParts(*network_), writeState(start()), sayGoals());
    for (const std::string& oddity : sayOddities(*network_, goals_))
        text += ' ' + oddity;
    if (const std::string note = noteOnUnusedEstimates(*network_, goals_); !note.empty())
        text += ' ' + note;
    for (const std::string& note : notes_)
        text += ' ' + note;
    return text;
}

std::string GraphPuzzle::textPicture(State state) const {
    return drawAsText(*network_, nodeOf(state));
}

std::optional<Unsolvability> GraphPuzzle::obstacle() const {
    if (std::isfinite(costsToGoal()[start_])) return {};
    Unsolvability obstacle{say("No route leads from %1 to %2.", writeState(start()), sayGoals())};
    if (hasOneGoal() && network_->stepsInto(goals_.front()).empty())
        obstacle.why += ' ' + say("No road leads into %1 at all.", writeState(goal()));
    return obstacle;
}

std::vector<Heuristic> GraphPuzzle::heuristics() const {
    return heuristics_.get([this] { return heuristicsFor(network_, goals_, costsToGoal()); });
}

PreferredSearch GraphPuzzle::preferredSearch() const {
    const std::vector<std::string> given = namesOfEstimates(*network_);
    if (!given.empty() && heuristic(given.front()).admissible)
        return {.algorithm = "astar", .heuristic = heuristic().name};
    return {.algorithm = "ucs", .heuristic = "zero"};
}

void GraphPuzzle::forEachState(const std::function<bool(State)>& visit) const {
    for (int node = 0; node < network_->size(); ++node)
        if (!visit(stateOf(node))) return;
}

std::optional<Point> GraphPuzzle::placeOf(State state) const {
    constexpr double shortEdge = 120;
    return network_->place(nodeOf(state)) * (1 / shortEdge);
}

std::vector<std::string> GraphPuzzle::ruleInWords() const {
    return {say("Take any road that leaves the place where you are, and pay its cost."),
            explainMoves()};
}

PuzzlePtr GraphPuzzle::between(State start, State goal) const {
    return withEnds(nodeOf(start), goal == this->goal() ? goals_ : std::vector{nodeOf(goal)});
}

PuzzlePtr GraphPuzzle::withEnds(int start, std::vector<int> goals) const {
    auto other = std::make_shared<GraphPuzzle>(*this);
    other->start_ = start;
    other->goals_ = inOrderOnce(std::move(goals));
    other->source_ = {};
    if (other->goals_ != goals_) {
        other->costsToGoal_ = {};
        other->heuristics_ = {};
        other->heuristicsOnMap_.clear();
    }
    return other;
}

State GraphPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    const std::vector<double>& costs = costsToGoal();
    std::vector<int> starts;
    for (int node = 0; node < network_->size(); ++node)
        if (!isGoal(stateOf(node)) && std::isfinite(costs[node])) starts.push_back(node);
    if (starts.empty()) return start();
    // The nearest third, the middle one or the furthest.
    std::ranges::stable_sort(starts, {}, [&](int node) { return costs[node]; });
    const std::size_t third = static_cast<std::size_t>(difficulty);
    return stateOf(starts[(third * starts.size() + random.below(starts.size())) / 3]);
}

std::unique_ptr<Stage> GraphPuzzle::stage() const {
    return makeStage(*this);
}

std::unique_ptr<Storyboard> GraphPuzzle::storyboard() const {
    return makeStoryboard(network_, goals_, sayGoals());
}

} // namespace statewalk::graph
