// The part of writing.h that compares two sets of rules.
#include "lessons/guided/writing.h"
#include "text/input_error.h"
#include "text/message.h"

#include <map>
#include <queue>

namespace statewalk {
namespace {

constexpr std::size_t mostStatesCompared = 20'000;

/// All that a puzzle's start leads to, with the states as text, since two programs number them
/// differently.
struct WrittenGraph {
    struct Node {
        bool isGoal = false;
        std::multimap<std::string, double> moves; ///< where each one leads, and what it costs
    };

    std::vector<std::string> states; ///< the start is first
    std::map<std::string, Node> nodes;
    std::size_t moves = 0;
    std::optional<double> bestCost;
};

/// Dijkstra's algorithm. It gives nothing if there are more states than `most`.
std::optional<WrittenGraph> graphOfRules(const Puzzle& puzzle, std::size_t most,
                                         const Progress& progress) {
    using Waiting = std::pair<double, State>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    frontier.emplace(0, puzzle.start());
    WrittenGraph graph;
    while (!frontier.empty()) {
        progress.report(0);
        const auto [cost, state] = frontier.top();
        frontier.pop();
        const auto [place, isNew] = graph.nodes.try_emplace(puzzle.writeState(state));
        if (!isNew) continue;
        if (graph.nodes.size() > most) return {};
        auto& [name, node] = *place;
        graph.states.push_back(name);
        node.isGoal = puzzle.isGoal(state);
        if (node.isGoal && !graph.bestCost) graph.bestCost = cost;
        for (const Step& step : puzzle.stepsFrom(state)) {
            node.moves.emplace(puzzle.writeState(step.state), step.cost);
            frontier.emplace(cost + step.cost, step.state);
        }
        graph.moves += node.moves.size();
    }
    return graph;
}

bool haveSameStates(const WrittenGraph& one, const WrittenGraph& other) {
    return one.states.front() == other.states.front() &&
           std::ranges::equal(one.nodes, other.nodes, [](const auto& left, const auto& right) {
               return left.first == right.first;
           });
}

std::string howStateDiffers(const std::string& state, const WrittenGraph::Node& own,
                            const WrittenGraph::Node& model) {
    if (own.isGoal && !model.isGoal) return say("%1 should not be a goal.", state);
    if (model.isGoal && !own.isGoal) return say("%1 should be a goal.", state);
    for (const auto& [next, cost] : own.moves)
        if (!model.moves.contains(next))
            return next == state
                       ? say("At %1, your rules allow a move that changes nothing.", state)
                       : say("Your rules should not allow a move from %1 to %2.", state, next);
    for (const auto& [next, cost] : model.moves) {
        const auto same = own.moves.find(next);
        if (same == own.moves.end())
            return say("Your rules should allow a move from %1 to %2.", state, next);
        if (model.moves.count(next) == 1 &&
            (cheaper(cost, same->second) || cheaper(same->second, cost)))
            return say("The move from %1 to %2 should cost %3.", state, next, cost);
    }
    return {};
}

std::string howBestCostDiffers(const WrittenGraph& own, const WrittenGraph& model,
                               const Puzzle& words) {
    if (!model.bestCost)
        return own.bestCost ? say("Your rules reach a goal, and they should not.") : "";
    if (!own.bestCost) return say("Your rules never reach a goal.");
    if (!cheaper(*own.bestCost, *model.bestCost) && !cheaper(*model.bestCost, *own.bestCost))
        return {};
    return say("With your rules, the best solution has %1. It should have %2.",
               words.sayCost(*own.bestCost), words.sayCost(*model.bestCost));
}

} // namespace

std::string howRulesDiffer(const Puzzle& written, const Puzzle& model, const Progress& progress) {
    const auto wanted = graphOfRules(model, mostStatesCompared, progress);
    if (!wanted)
        throw InputError(say("Rules can be checked only if they lead to at most %1 states.",
                             writeCount(mostStatesCompared)));
    const std::string states = writeCount(wanted->states.size());
    const std::size_t most = wanted->states.size() + 1000;
    const auto own = graphOfRules(written, most, progress);
    if (!own)
        return say("Your rules lead to more than %1 states, and there should be %2.",
                   writeCount(most), states);
    if (own->states.size() == 1 && wanted->states.size() > 1)
        return say("Your rules lead nowhere from the start.");
    if (own->states.size() != wanted->states.size())
        return say("Your rules lead to %1 states, and there should be %2.",
                   writeCount(own->states.size()), states);

    if (haveSameStates(*own, *wanted))
        for (const std::string& state : wanted->states)
            if (auto why = howStateDiffers(state, own->nodes.at(state), wanted->nodes.at(state));
                !why.empty())
                return why;
    if (own->moves != wanted->moves)
        return say("Your rules allow %1 in all, and there should be %2.", sayMoves(own->moves),
                   writeCount(wanted->moves));
    return howBestCostDiffers(*own, *wanted, model);
}

} // namespace statewalk
