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

State pickByDistance(const Puzzle& puzzle, const std::vector<State>& candidates,
                     const std::unordered_map<State, std::vector<Step>>& predecessors,
                     Difficulty difficulty, Random& random) {
    std::vector<State> states;
    std::ranges::copy_if(candidates, std::back_inserter(states),
                         [&](State state) { return puzzle.isGoal(state); });
    const std::size_t goals = states.size();
    std::unordered_set<State> seen(states.begin(), states.end());
    for (std::size_t next = 0; next < states.size(); ++next)
        for (const Step& step : predecessors.at(states[next]))
            if (seen.insert(step.state).second) states.push_back(step.state);
    const std::size_t starts = states.size() - goals;
    if (starts == 0) return puzzle.start();
    return states[goals +
                  (static_cast<std::size_t>(difficulty) * starts + random.below(starts)) / 3];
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
