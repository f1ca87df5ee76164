#include "lessons/worksheet/starts.h"

#include "model/random.h"
#include "search/solve.h"
#include "search/space/goal_distances.h"

namespace statewalk {
namespace {

std::vector<State> drawFromAll(const Puzzle& puzzle, int depth, std::size_t count, Random& random,
                               const Progress& progress) {
    const GoalDistances distances(puzzle, progress);
    std::vector<State> starts;
    for (const GoalDistances::Entry& entry : distances.entries())
        if (entry.moves == depth) starts.push_back(entry.state);
    random.shuffle(starts);
    starts.resize(std::min(starts.size(), count));
    return starts;
}

int provenDistance(const Puzzle& puzzle, State state, const Progress& progress) {
    constexpr double secondsForAProof = 10;
    const Outcome outcome =
        solve(*puzzle.startingAt(state),
              {.budget = {.seconds = secondsForAProof, .cancel = progress.cancel}});
    if (outcome.optimal) return outcome.path.length();
    throw SearchAborted{say("A start so far from the goal could not be measured within %1 s. Ask "
                            "for fewer moves from the goal.",
                            secondsForAProof)};
}

/// Each step leads one further from the goal where it can, and otherwise anywhere.
std::optional<State> climbFromGoal(const Puzzle& puzzle, int depth, Random& random,
                                   const Progress& progress) {
    State state = puzzle.goal();
    std::vector<Step> steps;
    for (int distance = 0, stepsLeft = 10 * depth; distance < depth; --stepsLeft) {
        puzzle.predecessors(state, steps);
        if (stepsLeft == 0 || steps.empty()) return {};
        random.shuffle(steps);
        const int before = distance;
        for (const Step& step : steps) {
            state = step.state;
            distance = provenDistance(puzzle, state, progress);
            if (distance > before) break;
        }
    }
    return state;
}

} // namespace

std::vector<State> drawStarts(const Puzzle& puzzle, int depth, std::size_t count, Random& random,
                              const Progress& progress) {
    if (!whyTooManyStates(puzzle) || !puzzle.hasOneGoal())
        return drawFromAll(puzzle, depth, count, random, progress);

    constexpr int mostMissesInARow = 100;
    std::vector<State> starts;
    for (int misses = 0; starts.size() < count && misses < mostMissesInARow; ++misses) {
        progress.report(static_cast<double>(starts.size()) / count);
        const auto start = climbFromGoal(puzzle, depth, random, progress);
        if (!start || std::ranges::count(starts, *start) > 0) continue;
        starts.push_back(*start);
        misses = 0;
    }
    return starts;
}

std::optional<int> depthWithStarts(const Puzzle& puzzle, int wanted, int greatest, int count,
                                   const Progress& progress) {
    if (whyTooManyStates(puzzle)) return {};
    const GoalDistances distances(puzzle, progress);
    std::map<int, int> starts; // by depth
    for (const GoalDistances::Entry& entry : distances.entries())
        if (entry.moves >= 1 && entry.moves <= greatest) ++starts[entry.moves];
    if (starts.empty()) return {};
    const auto merit = [&](const auto& layer) {
        const auto [depth, found] = layer;
        return std::tuple(std::min(found, count), -std::abs(depth - wanted), depth);
    };
    return std::ranges::max_element(starts, {}, merit)->first;
}

} // namespace statewalk
