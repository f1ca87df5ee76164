#include "model/message.h"
#include "search/algorithms/all.h"
#include "search/frontier.h"

namespace statewalk {
namespace {

Answer run(const Search& search) {
    Frontier frontier;
    const auto add = [&](Node node, double depth) {
        node.rank = {depth, search.estimate(node.state)};
        frontier.add(node);
    };
    add(Search::root(search.puzzle.start()), 0);

    bool droppedAny = false;
    double level = 0;
    int takenFromLevel = 0;
    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes());
        const Node node = frontier.take();
        takenFromLevel = node.rank.first == level ? takenFromLevel + 1 : 1;
        level = node.rank.first;
        if (takenFromLevel > search.rules.beamWidth) {
            droppedAny = true;
            continue;
        }
        if (search.puzzle.isGoal(node.state)) return frontier.seen().movesTo(node.id);
        search.expand(node, steps);
        for (const Step& step : steps)
            if (frontier.seen().find(step.state) == noNode)
                add(Search::child(node, step), level + 1);
    }
    if (droppedAny)
        throw StoppedShort{say("The beam ran dry: the way to the goal, if there is one, was among "
                               "the nodes that it dropped.")};
    return {};
}

} // namespace

Algorithm beam() {
    return {.name = "beam", .usesHeuristic = true, .run = run};
}

} // namespace statewalk
