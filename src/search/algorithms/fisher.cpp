// The solver of J. R. Fisher's Prolog tutorial, as it behaves: best-first with no closed list.

#include "search/algorithms/all.h"
#include "search/core/frontier.h"
#include "text/message.h"

#include <unordered_map>

namespace statewalk {
namespace {

Answer searchAsFisherDid(const Search& search) {
    Frontier frontier(search.probe);
    // For each state, the g of its entries on the frontier. Each is cheaper than the one before.
    std::unordered_map<State, std::vector<double>> waiting;
    const auto offer = [&](Node node) {
        std::vector<double>& twins = waiting[node.state];
        if (!twins.empty() && twins.back() <= node.g) return search.probe.note(Event::Skip, node);
        twins.push_back(node.g);
        node.h = search.estimate(node.state);
        node.rank = {node.g + node.h};
        frontier.add(node);
    };
    offer(search.root());

    constexpr std::size_t bytesPerState = 100;
    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes() + waiting.size() * bytesPerState);
        const Node node = frontier.take();
        waiting[node.state].pop_back();
        if (search.isGoal(node)) return frontier.seen().movesTo(node.id);
        search.expand(node, steps);
        for (const Step& step : steps)
            offer(Search::child(node, step));
    }
    return {};
}

} // namespace

Algorithm fisher() {
    return {.name = "fisher",
            .title = say("Fisher's original"),
            .choice = Choice::LowestF,
            .usesHeuristic = true,
            .ownHeuristic = "fisher",
            .duplicates = say("Skip a successor only if the same state is already waiting, with "
                              "the same f or a lower one. Expanded states are forgotten."),
            .pseudoCode = {{0, say("put the start on the frontier"), {Event::Start}},
                           {0, say("while the frontier is not empty:")},
                           {1, say("take the lowest f = g + h"), {Event::Take}},
                           {1, say("if it is the goal: stop"), {Event::Test, Event::Found}},
                           {1, say("for each of its successors:"), {Event::Expand}},
                           {2, say("if a copy waits ahead of it: skip it"), {Event::Skip}},
                           {2, say("else add it to the frontier"), {Event::Add}}},
            .run = searchAsFisherDid,
            .whereItWorks =
                say("fisher solves only 3x3 tiles with the spiral goal, 1/2/3/8/0/4/7/6/5.")};
}

} // namespace statewalk
