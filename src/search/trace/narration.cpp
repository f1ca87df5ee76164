#include "search/trace/narration.h"

#include "text/message.h"

namespace statewalk {
namespace {

/// The cursor just after the last Take or Restart. 0 if there has been none.
int lastTake(const Trace& trace, int cursor) {
    while (cursor > 0 && trace.at(cursor).event != Event::Take &&
           trace.at(cursor).event != Event::Restart)
        --cursor;
    return cursor;
}

std::string mainReason(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    switch (trace.algorithm().choice) {
    case Choice::Shallowest: return say("it had waited longest");
    case Choice::Deepest:
        if (trace.at(1).event != Event::Restart)
            return say("its depth, %1, was the greatest", entry.depth);
        return say("its depth, %1, was the greatest (the limit is now %2)", entry.depth,
                   trace.write(trace.roundAt(entry.born).bound));
    case Choice::LowestG: return say("its g, %1, was the lowest", trace.write(entry.g));
    case Choice::LowestH: return say("its h, %1, was the lowest", trace.write(entry.h));
    case Choice::LowestF: return say("its f, %1, was the lowest", trace.write(trace.f(node)));
    default: return say("its h, %1, was the lowest left on its level", trace.write(entry.h));
    }
}

std::string whyTaken(const Trace& trace, int cursor) {
    const int node = trace.at(cursor).node;
    if (trace.at(cursor).frontier == 0) return say("it was alone on the frontier");
    if (trace.algorithm().choice == Choice::Shallowest) return mainReason(trace, node);
    const std::vector<int> next = trace.frontierAt(cursor, 1);
    const Rank own = trace.nodes()[node].rank;
    const Rank rival = trace.nodes()[next.front()].rank;
    const Choice choice = trace.algorithm().choice;
    std::string reason = mainReason(trace, node);
    if (own.first != rival.first) return reason;
    if (own == rival)
        return trace.rules().tieBreak == TieBreak::LastIn
                   ? say("%1, and of its equals it came last", reason)
                   : say("%1, and of its equals it came first", reason);
    if (trace.algorithm().searchesBackwards)
        return say("%1, and a tie goes to the forward half", reason);
    return choice == Choice::BestOfLevel ? reason
                                         : say("%1, and of its equals it had the lowest h", reason);
}

std::string narrateSuccessor(const Trace& trace, Event event, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const State before = entry.backward ? entry.state : trace.nodes()[entry.parent].state;
    const std::string move = trace.puzzle()->describeMove(before, entry.move);
    const int number = nodeNumber(trace, node);
    if (event == Event::Add)
        return say("“%1” gives node %2, which joins the frontier.", move, number);
    if (event == Event::Skip)
        return say("“%1” gives node %2, a state that the search already has, so it is skipped.",
                   move, number);
    if (trace.algorithm().choice == Choice::LowestH)
        return say("“%1” gives node %2, which is cut off: its h, %3, is no lower.", move, number,
                   trace.write(entry.h));
    return say("“%1” gives node %2, which is cut off: its f, %3, is over the limit of %4.", move,
               number, trace.write(trace.f(node)), trace.write(trace.roundAt(entry.born).bound));
}

std::string narrateDrop(const Trace& trace, int cursor, int number) {
    switch (trace.algorithm().choice) {
    case Choice::BestOfLevel: return say("Node %1 is dropped: the beam is full.", number);
    case Choice::Deepest:
        return say("Node %1 is at the depth limit of %2, so it is not expanded.", number,
                   trace.roundAt(cursor).bound);
    default: return say("Node %1 is forgotten: hill climbing never goes back.", number);
    }
}

} // namespace

int nodeNumber(const Trace& trace, int node) {
    return node - trace.roundAt(trace.nodes()[node].born).first + 1;
}

int nodeInHand(const Trace& trace, int cursor) {
    const Trace::EventRecord now = trace.at(cursor);
    return now.event == Event::Found ? now.node : trace.at(lastTake(trace, cursor)).node;
}

std::string narrateEvent(const Trace& trace, int cursor) {
    const auto [event, node, expanded, generated, frontier] = trace.at(cursor);
    if (event == Event::Restart)
        return say("A round begins from the start, with a limit of %1.",
                   trace.write(trace.roundAt(cursor).bound));
    if (node == Trace::none) return {};
    const int number = nodeNumber(trace, node);
    const bool halves = trace.algorithm().searchesBackwards;
    switch (event) {
    case Event::Start:
        if (trace.nodes()[node].backward)
            return say("One search begins at the start, and another at the goal.");
        return say("The start is put on the frontier: the list of nodes that wait their turn.");
    case Event::Take:
        return say("Node %1 is taken next, because %2.", number, whyTaken(trace, cursor));
    case Event::Test: return say("Node %1 is not the goal.", number);
    case Event::Found:
        return halves ? say("No cheaper meeting can come, so the halves are joined at node %1.",
                            number)
                      : say("Node %1 is the goal.", number);
    case Event::Expand:
        return say("Node %1 is expanded: its successors are made, one by one.", number);
    case Event::Withdraw:
        return say("Node %1 leaves the frontier: a new entry for its state takes its place.",
                   number);
    case Event::Drop: return narrateDrop(trace, cursor, number);
    case Event::Meet:
        return say("The other half has reached the state of node %1 too: that is a way through.",
                   number);
    default: return narrateSuccessor(trace, event, node);
    }
}

std::string narrateExpansion(const Trace& trace, int cursor) {
    const int taken = lastTake(trace, cursor);
    const Trace::EventRecord before = trace.at(taken);
    const Trace::EventRecord now = trace.at(cursor);
    if (before.node == Trace::none || now.expanded == before.expanded || now.event == Event::Found)
        return narrateEvent(trace, cursor);
    int added = 0;
    for (int since = taken + 1; since <= cursor; ++since)
        added += trace.at(since).event == Event::Add ? 1 : 0;
    return say("Node %1 came next because %2; %3 of its %4 successors joined the frontier.",
               nodeNumber(trace, before.node), whyTaken(trace, taken), added,
               now.generated - before.generated);
}

} // namespace statewalk
