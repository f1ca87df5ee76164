#include "puzzles/graph/graph_puzzle.h"

#include "model/random.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/routes.h"
#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/view/graph_stage.h"
#include "puzzles/graph/view/graph_storyboard.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

int usualGoal(const std::vector<Node>& nodes) {
    const auto isZero = [](const Node& node) { return node.estimate == 0.0; };
    if (std::ranges::count_if(nodes, isZero) != 1) return static_cast<int>(nodes.size()) - 1;
    return static_cast<int>(std::ranges::find_if(nodes, isZero) - nodes.begin());
}

std::string sayParts(const Network& network) {
    const auto counted = [](double count, const std::string& one, const char* many) {
        return count == 1 ? one : say(many, writeCount(count));
    };
    const auto oneWay = std::ranges::count_if(network.edges(), &Edge::oneWay);
    const auto twoWay = std::ssize(network.edges()) - oneWay;
    const std::string nodes = counted(network.size(), say("1 node"), sayLater("%1 nodes"));
    const std::string both = counted(twoWay, say("1 two-way edge"), sayLater("%1 two-way edges"));
    const std::string one = counted(oneWay, say("1 one-way edge"), sayLater("%1 one-way edges"));
    if (network.edges().empty()) return say("%1 and no edges", nodes);
    if (oneWay > 0 && twoWay > 0) return say("%1, %2 and %3", nodes, both, one);
    return say("%1 and %2", nodes, oneWay > 0 ? one : both);
}

} // namespace

GraphPuzzle::GraphPuzzle(Drawing drawing)
    : start_(drawing.start.value_or(0)), goal_(drawing.goal.value_or(usualGoal(drawing.nodes))),
      network_(std::make_shared<Network>(std::move(drawing.nodes), std::move(drawing.edges))),
      notes_(std::move(drawing.notes)) {}

const Directory& GraphPuzzle::directory() const {
    return directory_.get([this] { return Directory(network_->nodes()); });
}

const std::vector<double>& GraphPuzzle::costsToGoal() const {
    return costsToGoal_.get([this] { return network_->costsTo(goal_); });
}

Drawing GraphPuzzle::drawing() const {
    return {network_->nodes(), network_->edges(), start_, goal_};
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
        return say("The edge between %1 and %2 is one-way, and leads only to %1.", here,
                   writeMove(move));
    return say("No edge leads from %1 to %2.", here, writeMove(move));
}

Setup GraphPuzzle::setup() const {
    return {.kind = "graph",
            .start = writeState(start()),
            .goal = writeState(goal()),
            .source = source_.get([this] { return writeTables(*network_, start_, goal_); })};
}

std::string GraphPuzzle::explainMoves() const {
    return say("A move is the name of the node that you go to.");
}

std::vector<Move> GraphPuzzle::readMoves(std::string_view text) const {
    std::vector<Move> moves = readRoute(text, directory());
    // People often begin a route with its start. No edge leads from there to itself.
    if (moves.size() > 1 && moves.front() == start_) moves.erase(moves.begin());
    return moves;
}

std::string GraphPuzzle::describeMove(State /*before*/, Move move) const {
    return say("Go to %1", writeMove(move));
}

std::string GraphPuzzle::goalInWords() const {
    return say("Find the cheapest route from %1 to %2.", writeState(start()), writeState(goal()));
}

std::string GraphPuzzle::summary() const {
    std::string text =
        say("%1, from %2 to %3.", sayParts(*network_), writeState(start()), writeState(goal()));
    for (const std::string& note : notes_)
        text += ' ' + note;
    return text;
}

std::string GraphPuzzle::textPicture(State state) const {
    return drawAsText(*network_, nodeOf(state));
}

std::optional<Unsolvability> GraphPuzzle::obstacle() const {
    if (std::isfinite(costsToGoal()[start_])) return {};
    Unsolvability obstacle{
        say("No route leads from %1 to %2.", writeState(start()), writeState(goal()))};
    if (network_->stepsInto(goal_).empty())
        obstacle.why += ' ' + say("No edge leads into %1 at all.", writeState(goal()));
    return obstacle;
}

std::vector<Heuristic> GraphPuzzle::heuristics() const {
    return heuristics_.get([this] { return heuristicsFor(network_, goal_, costsToGoal()); });
}

PreferredSearch GraphPuzzle::preferredSearch() const {
    const std::vector<Heuristic> all = heuristics();
    if (all.size() > 1 && std::ranges::all_of(all, &Heuristic::admissible))
        return {.algorithm = "astar", .heuristic = all.front().name};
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
    return {say("Go along any edge that leaves your node, and pay its cost."), explainMoves()};
}

PuzzlePtr GraphPuzzle::between(State start, State goal) const {
    auto other = std::make_shared<GraphPuzzle>(*this);
    other->start_ = nodeOf(start);
    other->goal_ = nodeOf(goal);
    other->source_ = {};
    if (other->goal_ != goal_) {
        other->costsToGoal_ = {};
        other->heuristics_ = {};
    }
    return other;
}

State GraphPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    const std::vector<double>& costs = costsToGoal();
    std::vector<int> starts;
    for (int node = 0; node < network_->size(); ++node)
        if (node != goal_ && std::isfinite(costs[node])) starts.push_back(node);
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
    return makeStoryboard(network_, goal_);
}

} // namespace statewalk::graph
