#include "search/algorithms/all.h"
#include "search/core/frontier.h"
#include "text/message.h"

#include <utility>

namespace statewalk {
namespace {

Answer climb(const Search& search) {
    Frontier frontier(search);
    std::vector<NodeId> candidates;
    const auto add = [&](Node node) {
        node.rank = search.rank(node.h, node);
        frontier.add(node);
        candidates.push_back(node.id);
    };
    add(search.root());

    std::vector<Step> steps;
    while (true) {
        search.probe.measure(frontier.size(), frontier.bytes());
        const Node node = frontier.take();
        for (const NodeId other : std::exchange(candidates, {}))
            frontier.withdraw(other, Event::Drop);
        if (search.isGoal(node)) return frontier.seen().movesTo(node.id);

        const double h = search.estimate(node.state);
        search.expand(node, steps);
        for (const Step& step : steps) {
            Node child = Search::child(node, step);
            child.h = search.estimate(child.state);
            if (cheaper(child.h, h))
                add(child);
            else
                search.probe.note(Event::CutOff, child);
        }
        if (frontier.empty())
            throw SearchAborted{say("Hill climbing is stuck at h = %1: no move looks better.", h)};
    }
}

} // namespace

Algorithm hillClimbing() {
    return {.name = "hill",
            .title = say("Hill climbing"),
            .choice = Choice::LowestH,
            .usesHeuristic = true,
            .switches = {Switch::Order, Switch::TieBreak, Switch::BackUp},
            .duplicates =
                say("Keep a successor only if its estimate h is lower than its parent's."),
            .pseudoCode = {{0, say("put the start on the frontier"), {Event::Start}},
                           {0, say("while the frontier is not empty:")},
                           {1, say("take the node with lowest h"), {Event::Take}},
                           {1, say("forget all the others"), {Event::Drop}},
                           {1, say("if it is the goal: stop"), {Event::Test, Event::Found}},
                           {1, say("for each of its successors:"), {Event::Expand}},
                           {2, say("if its h is no lower: cut it off"), {Event::CutOff}},
                           {2, say("else add it to the frontier"), {Event::Add}}},
            .run = climb,
            .backingUp = std::make_shared<const Algorithm>(hillClimbingThatBacksUp())};
}

} // namespace statewalk
