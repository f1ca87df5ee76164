#include "search/algorithms/all.h"
#include "search/frontier.h"

namespace statewalk {
namespace {

Answer run(const Search& search) {
    Frontier frontier;
    const auto add = [&](Node node) {
        node.rank = {node.g + search.estimate(node.state)};
        frontier.add(node);
    };
    add(Search::root(search.puzzle.start()));

    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes());
        const Node node = frontier.take();
        search.probe.prove(node.rank.first);
        if (search.puzzle.isGoal(node.state)) return frontier.seen().movesTo(node.id);
        search.expand(node, steps);
        for (const Step& step : steps) {
            const Node child = Search::child(node, step);
            if (const NodeId known = frontier.seen().find(child.state); known != noNode) {
                if (!cheaper(child.g, frontier.seen()[known].g)) continue;
                frontier.withdraw(known);
            }
            add(child);
        }
    }
    return {};
}

} // namespace

Algorithm aStar() {
    return {
        .name = "astar", .usesHeuristic = true, .guarantee = Guarantee::IfAdmissible, .run = run};
}

} // namespace statewalk
