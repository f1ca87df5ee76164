#include "search/algorithms/all.h"
#include "search/frontier.h"

#include <cmath>

namespace statewalk {
namespace {

/// The cheapest state so far that both halves have reached.
struct Meeting {
    State state;
    double cost = std::numeric_limits<double>::infinity();
};

void offer(Node node, Frontier& own, const Frontier& other, Meeting& best) {
    if (const NodeId known = own.seen().find(node.state); known != noNode) {
        if (!cheaper(node.g, own.seen()[known].g)) return;
        own.withdraw(known);
    }
    node.rank = {node.g};
    own.add(node);
    if (const NodeId met = other.seen().find(node.state); met != noNode)
        if (const double cost = node.g + other.seen()[met].g; cheaper(cost, best.cost))
            best = {node.state, cost};
}

Answer run(const Search& search) {
    Frontier forward;
    Frontier backward;
    Meeting best;
    offer(Search::root(search.puzzle.start()), forward, backward, best);
    offer(Search::root(search.puzzle.goal()), backward, forward, best);

    std::vector<Step> steps;
    while (!forward.empty() && !backward.empty()) {
        search.probe.measure(forward.size() + backward.size(), forward.bytes() + backward.bytes());
        // The first meeting need not be the cheapest. Any that is still to come costs this much.
        const double least = forward.nextRank().first + backward.nextRank().first;
        if (!cheaper(least, best.cost)) break;
        search.probe.prove(least);

        const bool forwards = forward.nextRank() <= backward.nextRank();
        Frontier& own = forwards ? forward : backward;
        const Node node = own.take();
        if (forwards)
            search.expand(node, steps);
        else
            search.expandBackwards(node, steps);
        for (const Step& step : steps)
            offer(Search::child(node, step), own, forwards ? backward : forward, best);
    }

    if (std::isinf(best.cost)) return {};
    std::vector<Move> moves = forward.seen().movesTo(forward.seen().find(best.state));
    const std::vector<Move> rest = backward.seen().movesTo(backward.seen().find(best.state));
    moves.insert(moves.end(), rest.rbegin(), rest.rend());
    return moves;
}

} // namespace

Algorithm bidirectional() {
    return {.name = "bidirectional", .guarantee = Guarantee::Always, .run = run};
}

} // namespace statewalk
