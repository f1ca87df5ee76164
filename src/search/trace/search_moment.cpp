#include "search/trace/search_moment.h"

#include "search/trace/narration.h"

namespace statewalk {
namespace {

void addNode(ReachedStates& reached, const Trace& trace, int node, int cursor) {
    if (const Role role = trace.role(node, cursor);
        role != Role::Duplicate && role != Role::Solution)
        reached.push_back({trace.nodes()[node].state, role});
}

} // namespace

std::shared_ptr<const ReachedStates> reachedAt(const Trace& trace, int cursor) {
    auto reached = std::make_shared<ReachedStates>();
    for (int node = trace.roundAt(cursor).first, end = trace.nodesBornBy(cursor); node < end;
         ++node)
        addNode(*reached, trace, node, cursor);
    return reached;
}

void addSolution(ReachedStates& reached, const Path& path) {
    for (int moves = 0; moves <= path.length(); ++moves)
        reached.push_back({path.stateAfter(moves), Role::Solution});
}

ReachedStates changesBetween(const Trace& trace, int earlier, int cursor) {
    ReachedStates changes;
    for (int at = earlier + 1; at <= cursor; ++at)
        addNode(changes, trace, trace.at(at).node, cursor);
    // A search from both ends finds the goal's half first.
    for (int at = cursor; at > 0 && trace.at(at).event == Event::Found; --at)
        addSolution(changes, trace.pathOf(trace.at(at).node));
    return changes;
}

Moment momentAt(const Trace& trace, int cursor) {
    const int node = nodeInHand(trace, cursor);
    Moment moment =
        Moment::still(node == Trace::none ? trace.puzzle()->start() : trace.nodes()[node].state);
    moment.heuristic = trace.algorithm().usesHeuristic ? trace.heuristic().name : "";
    if (trace.puzzle()->stage()->showsEveryState()) {
        moment.flood = reachedAt(trace, cursor);
        moment.ripples = changesBetween(trace, cursor, cursor);
    }
    return moment;
}

} // namespace statewalk
