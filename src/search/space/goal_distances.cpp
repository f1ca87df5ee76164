#include "search/space/goal_distances.h"

#include "search/space/dijkstra.h"
#include "text/message.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace statewalk {

std::optional<std::string> whyTooManyStates(const Puzzle& puzzle) {
    constexpr double mostStates = 2'000'000;
    if (puzzle.stateCount() <= mostStates) return {};
    if (std::isinf(puzzle.stateCount()))
        return say("This needs the true distance from every state to the goal, and this puzzle has "
                   "too many states to count. Choose a smaller one.");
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

void GoalDistances::prepare(const Heuristic& heuristic, const Progress& progress) const {
    if (!heuristic.prepare) return;
    constexpr std::size_t batch = 256;
    std::vector<State> states;
    for (std::size_t from = 0; from < entries_.size(); from += batch) {
        progress.report(static_cast<double>(from) / entries_.size());
        states.resize(std::min(batch, entries_.size() - from));
        std::ranges::transform(std::span(entries_).subspan(from, states.size()), states.begin(),
                               &Entry::state);
        heuristic.prepare(states);
        for (const State state : states)
            heuristic.estimate(state); // a slow heuristic prepares only the first few
    }
}

/// Searches from all the goals at once. Of equally cheap paths, it keeps the one of fewest moves.
void GoalDistances::searchBackwards(const Puzzle& puzzle, const Progress& progress) {
    std::vector<int> goals;
    for (int index = 0; index < std::ssize(entries_); ++index)
        if (puzzle.isGoal(entries_[index].state)) goals.push_back(index);

    using CostAndMoves = std::pair<double, int>;
    std::size_t expanded = 0;
    std::vector<Step> steps;
    const auto expand = [&](int index, CostAndMoves distance, const auto& relax) {
        progress.tick(expanded++, entries_.size());
        Entry& entry = entries_[index];
        std::tie(entry.cost, entry.moves) = distance;
        puzzle.predecessors(entry.state, steps);
        for (const Step& step : steps)
            if (const auto before = indexOf(step.state))
                relax(static_cast<int>(*before), {entry.cost + step.cost, entry.moves + 1});
    };
    const CostAndMoves unreached{std::numeric_limits<double>::infinity(), 0};
    dijkstra(entries_.size(), goals, unreached, expand);
}

} // namespace statewalk
