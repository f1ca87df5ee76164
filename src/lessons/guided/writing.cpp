#include "lessons/guided/writing.h"

#include "lessons/guided/figures.h"
#include "lessons/guided/prolog_text.h"
#include "model/random.h"
#include "model/waiting.h"
#include "text/input_error.h"
#include "text/message.h"

#include <queue>
#include <span>
#include <unordered_set>
#include <utility>

namespace statewalk {
namespace {

/// Prolog would take many seconds over every board of the 8-puzzle, and the pupil is waiting.
constexpr std::size_t mostStatesTried = 2000;

/// The start, and the other states on one long random walk from it.
std::vector<State> statesOnAWalk(const Puzzle& puzzle) {
    Random random(1);
    std::vector<State> states;
    std::unordered_set<State> seen;
    State state = puzzle.start();
    for (std::size_t move = 0; move < mostStatesTried; ++move) {
        if (seen.insert(state).second) states.push_back(state);
        const std::vector<Step> steps = puzzle.stepsFrom(state);
        state = steps.empty() ? puzzle.start() : random.pick(steps).state;
    }
    return states;
}

std::vector<double> estimatesFor(std::span<const State> states, const Heuristic& heuristic) {
    constexpr std::size_t batch = 256;
    std::vector<double> estimates(states.size());
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (heuristic.prepare && i % batch == 0)
            heuristic.prepare(states.subspan(i, std::min(batch, states.size() - i)));
        estimates[i] = heuristic.estimate(states[i]);
    }
    return estimates;
}

Review compareEstimates(const Heuristic& own, const Heuristic& model,
                        const std::vector<State>& states) {
    const std::vector<double> given = estimatesFor(states, own);
    const std::vector<double> wanted = estimatesFor(states, model);
    for (std::size_t i = 0; i < states.size(); ++i)
        if (cheaper(given[i], wanted[i]) || cheaper(wanted[i], given[i]))
            return {false,
                    say("For this state, your estimate is %1, and it should be %2.", given[i],
                        wanted[i]),
                    states[i]};
    return {true};
}

/// A state, and the cost of a best solution from it.
using CostAndState = std::pair<double, State>;

/// Dijkstra's algorithm, backwards from the goals. The nearest state comes first.
std::vector<CostAndState> statesNearGoal(const Puzzle& puzzle) {
    constexpr std::size_t most = 10 * mostStatesTried;
    std::priority_queue<CostAndState, std::vector<CostAndState>, std::greater<>> frontier;
    for (const State goal : puzzle.goalStates())
        frontier.emplace(0, goal);
    if (frontier.empty())
        throw InputError(say("An estimate can be checked only if the goal states can be listed."));
    std::vector<CostAndState> found;
    std::unordered_set<State> explored;
    std::vector<Step> steps;
    while (!frontier.empty() && found.size() < most) {
        const auto [cost, state] = frontier.top();
        frontier.pop();
        if (!explored.insert(state).second) continue;
        found.emplace_back(cost, state);
        puzzle.predecessors(state, steps);
        for (const Step& step : steps)
            frontier.emplace(cost + step.cost, step.state);
    }
    return found;
}

/// Half of those that are kept are the first, and the others are spread over all the rest.
std::vector<CostAndState> thinnedOut(std::vector<CostAndState> all) {
    if (all.size() <= mostStatesTried) return all;
    constexpr std::size_t half = mostStatesTried / 2;
    for (std::size_t index = 0; index < half; ++index)
        all[half + index] = all[half + index * (all.size() - half) / half];
    all.resize(mostStatesTried);
    return all;
}

/// The review passes if the estimate is too high somewhere. It names the state that is nearest
/// to the goal, since a pupil can check that one by hand.
Review findOverestimate(const Puzzle& puzzle, const Heuristic& own) {
    const std::vector<CostAndState> tried = thinnedOut(statesNearGoal(puzzle));
    std::vector<State> states(tried.size());
    std::ranges::transform(tried, states.begin(), &CostAndState::second);
    const std::vector<double> estimates = estimatesFor(states, own);
    for (std::size_t i = 0; i < tried.size(); ++i) {
        const auto [cost, state] = tried[i];
        if (!cheaper(cost, estimates[i])) continue;
        return {
            true,
            puzzle.isGoal(state)
                ? say("Your estimate is too high for this state. It says %1, but this is the goal.",
                      estimates[i])
                : say("Your estimate is too high for this state. It says %1, but the best solution "
                      "has %2.",
                      estimates[i], puzzle.sayCost(cost)),
            state};
    }
    return {false, say("Your estimate was tried on %1 states, and it was never too high.",
                       writeCount(tried.size()))};
}

Review judgeImprovement(const LessonStep& step, const Puzzle& written, const Progress& progress) {
    Review tooHigh = findOverestimate(written, written.heuristic(step.heuristic));
    if (std::exchange(tooHigh.right, false)) return tooHigh;
    const int explored = statesExplored(written, step, progress);
    if (explored > step.mostExplored)
        return {false, say("The search explores %1 states, and it may explore only %2.",
                           writeCount(explored), writeCount(step.mostExplored))};
    return {true, say("The search now explores %1 states.", writeCount(explored))};
}

Review judgeBehaviour(const LessonStep& step, const Puzzle& written, const Progress& progress) {
    if (hasOwnRules(written.setup()))
        if (std::string why = howRulesDiffer(written, *step.model, progress); !why.empty())
            return {false, std::move(why)};
    if (!judgesHeuristic(step)) return {true};

    if (std::ranges::count(written.heuristics(), step.heuristic, &Heuristic::name) == 0)
        return {false, say("The estimate must be called %1.", step.heuristic)};
    const Heuristic own = written.heuristic(step.heuristic);
    if (step.deed == LessonTask::Improve) return judgeImprovement(step, written, progress);
    if (step.deed == LessonTask::Overestimate) return findOverestimate(written, own);
    return compareEstimates(own, step.model->heuristic(step.heuristic), statesOnAWalk(written));
}

} // namespace

bool judgesHeuristic(const LessonStep& step) {
    return step.deed != LessonTask::Write || !hasOwnRules(step.puzzle->setup());
}

Review judgeWriting(const LessonStep& step, const Puzzle& written, const Progress& progress) {
    const CancelScope cancellable(progress.cancel);
    try {
        return judgeBehaviour(step, written, progress);
    } catch (const InputError& fault) {
        return {false, fault.what()};
    } catch (const SearchAborted& limit) {
        progress.report(0);
        return {false, limit.reason};
    }
}

} // namespace statewalk
