#include "model/puzzle.h"

#include "model/random.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <unordered_set>

namespace statewalk {
namespace {

/// A move may be a name that somebody chose. In a list it must still read as one item.
std::string asListItem(const std::string& move) {
    int depth = 0;
    bool plain = true;
    std::string quoted = "\"";
    for (const char letter : move) {
        depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
        plain = plain && depth >= 0 && letter != '"' && (letter != ',' || depth > 0);
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return plain && depth == 0 ? move : quoted + '"';
}

} // namespace

std::vector<Step> Puzzle::stepsFrom(State state) const {
    std::vector<Step> steps;
    successors(state, steps);
    return steps;
}

std::optional<Step> Puzzle::tryMove(State state, Move move) const {
    for (const Step& step : stepsFrom(state))
        if (step.move == move) return step;
    return {};
}

Path Puzzle::follow(const std::vector<Move>& moves) const {
    Path path{start()};
    for (const Move move : moves) {
        const auto step = tryMove(path.end(), move);
        if (!step) break;
        path.steps.push_back(*step);
    }
    return path;
}

std::string Puzzle::writeMoves(const Path& path) const {
    const auto item = [&](const Step& step) { return asListItem(writeMove(step.move)); };
    return "[" + join(path.steps, ",", item) + "]";
}

std::string Puzzle::sayCost(double cost) const {
    return costsAreEqual() ? sayMoves(cost) : say("a cost of %1", cost);
}

std::string Puzzle::sayLength(int moves, double cost) const {
    return costsAreEqual() ? sayMoves(moves) : say("%1 (cost %2)", sayMoves(moves), cost);
}

Heuristic Puzzle::heuristic(std::string_view name) const {
    const std::vector<Heuristic> all = heuristics();
    for (const Heuristic& candidate : all)
        if (name.empty() || candidate.name == lowerCase(name)) return candidate;
    throw InputError(say("There is no heuristic %1 for this puzzle. Choose from: %2.", quote(name),
                         join(all, ", ", &Heuristic::name)));
}

State wanderFromGoal(const Puzzle& puzzle, int moves, Random& random) {
    State state = puzzle.goal();
    std::unordered_set<State> tracks{state};
    std::vector<Step> steps;
    for (int i = 0; i < moves; ++i) {
        puzzle.predecessors(state, steps);
        std::erase_if(steps, [&](const Step& step) { return tracks.contains(step.state); });
        if (steps.empty()) break;
        state = random.pick(steps).state;
        tracks.insert(state);
    }
    return state;
}

} // namespace statewalk
