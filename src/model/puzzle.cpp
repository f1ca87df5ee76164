#include "model/puzzle.h"

#include "model/random.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <span>
#include <unordered_set>

namespace statewalk {

std::string Puzzle::sayGoals() const {
    constexpr std::size_t mostNamed = 6;
    const std::vector<State> goals = goalStates();
    if (goals.size() <= 1) return goals.empty() ? "" : writeState(goals.front());
    const std::size_t before = std::min(goals.size(), mostNamed) - 1;
    const std::string first = join(std::span(goals).first(before), ", ",
                                   [this](State state) { return writeState(state); });
    if (goals.size() > mostNamed)
        return say("%1 or any of %2 other goals", first, writeCount(goals.size() - before));
    return say("%1 or %2", first, writeState(goals.back()));
}

std::string Puzzle::sayCost(double cost) const {
    return costsAreEqual() ? sayMoves(cost) : say("a cost of %1", cost);
}

std::string Puzzle::sayLength(int moves, double cost) const {
    return costsAreEqual() ? sayMoves(moves) : say("%1 (cost %2)", sayMoves(moves), cost);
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
