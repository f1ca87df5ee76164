#include "search/space/goal_distances.h"

#include <queue>

namespace statewalk {

std::optional<std::string> whyTooManyStates(const Puzzle& puzzle) {
    constexpr double mostStates = 2'000'000;
    if (puzzle.stateCount() <= mostStates) return {};
    return say("This needs the true distance from every state to the goal, and this puzzle has "
               "more than the limit of %1 states. Choose a smaller one.",
               writeCount(mostStates));
}

GoalDistances::GoalDistances(const Puzzle& puzzle, const Progress& progress) {
    if (const auto reason = whyTooManyStates(puzzle)) throw SearchAborted{*reason};
    const auto expected = static_cast<std::size_t>(puzzle.stateCount());
    const Progress listing = progress.part(0, 0.2);
    puzzle.forEachState([&](State state) {
        listing.tick(entries_.size(), expected);
        entries_.push_back({state});
        return true;
    });
    std::ranges::sort(entries_, {}, &Entry::state);
    searchBackwards(puzzle, progress.part(0.2, 1));
}

std::optional<std::size_t> GoalDistances::indexOf(State state) const {
    const auto found = std::ranges::lower_bound(entries_, state, {}, &Entry::state);
    if (found == entries_.end() || found->state != state) return {};
    return found - entries_.begin();
}

/// Uniform-cost search from all the goals at once. Of equal ways, it keeps the one of fewest moves.
void GoalDistances::searchBackwards(const Puzzle& puzzle, const Progress& progress) {
    using Way = std::tuple<double, int, std::size_t>; // cost, moves, entry
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways;
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (puzzle.isGoal(entries_[index].state)) ways.emplace(0, 0, index);

    std::size_t settled = 0;
    std::vector<Step> steps;
    while (!ways.empty()) {
        const auto [cost, moves, index] = ways.top();
        ways.pop();
        Entry& entry = entries_[index];
        if (entry.reachesGoal()) continue;
        progress.tick(settled++, entries_.size());
        entry.cost = cost;
        entry.moves = moves;
        puzzle.predecessors(entry.state, steps);
        for (const Step& step : steps)
            if (const auto before = indexOf(step.state); before && !entries_[*before].reachesGoal())
                ways.emplace(cost + step.cost, moves + 1, *before);
    }
}

} // namespace statewalk
