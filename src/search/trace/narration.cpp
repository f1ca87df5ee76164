#include "search/trace/narration.h"

#include "text/message.h"
#include "text/strings.h"
#include <ranges>

namespace statewalk {
namespace {

/// The cursor just after the last Take or Restart. 0 if there has been none.
int lastTake(const Trace& trace, int cursor) {
    while (cursor > 0 && trace.at(cursor).event != Event::Take &&
           trace.at(cursor).event != Event::Restart)
        --cursor;
    return cursor;
}

/// Whether the frontier is a plain queue, in which nodes never tie.
bool isQueue(const Trace& trace) {
    return trace.algorithm().choice == Choice::Shallowest &&
           trace.rules().tieBreak == TieBreak::FirstIn;
}

std::string addTieBreak(const Trace& trace, const std::string& reason) {
    switch (trace.rules().tieBreak) {
    case TieBreak::LastIn: return say("%1, and of its equals it came last", reason);
    case TieBreak::Alphabetical:
        return say("%1, and of its equals its path was first in the alphabet", reason);
    default: return say("%1, and of its equals it came first", reason);
    }
}

std::string mainReason(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    switch (trace.algorithm().choice) {
    case Choice::Shallowest:
        return isQueue(trace) ? say("it had waited longest")
                              : say("its depth, %1, was the least", entry.depth);
    case Choice::DeepestThenLowestH:
        return say("its h, %1, was the lowest of the deepest nodes", trace.write(entry.h));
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
    if (isQueue(trace)) return mainReason(trace, node);
    const std::vector<int> next = trace.frontierAt(cursor, 1);
    const Rank own = trace.nodes()[node].rank;
    const Rank rival = trace.nodes()[next.front()].rank;
    std::string reason = mainReason(trace, node);
    if (own.first != rival.first) return reason;
    if (own == rival) return addTieBreak(trace, reason);
    if (trace.algorithm().searchesBackwards)
        return say("%1, and a tie goes to the forward half", reason);
    return trace.rules().tieBreak == TieBreak::LowestH
               ? say("%1, and of its equals it had the lowest h", reason)
               : reason;
}

std::string whySkipped(const Trace& trace) {
    switch (DuplicateRule::of(trace.algorithm().revisit, trace.rules()).revisit) {
    case Revisit::OffOwnPath: return say("its state is on its own path");
    case Revisit::UntilExpanded: return say("its state has been expanded");
    case Revisit::IfCheaperAndWaiting:
        return say("its state has been expanded, or is waiting at no higher cost");
    case Revisit::IfCheaper:
    case Revisit::AgainIfCheaper: return say("its state has been reached at no higher cost");
    default: return say("the search already has its state");
    }
}

std::string narrateSuccessor(const Trace& trace, Event event, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const State before = entry.backward ? entry.state : trace.nodes()[entry.parent].state;
    const std::string made =
        trace.puzzle()->statesHaveNames()
            ? say("%1 leads to %2", nodeName(trace, entry.parent), nodeName(trace, node))
            : say("“%1” gives %2", trace.puzzle()->describeMove(before, entry.move),
                  nodeName(trace, node));
    if (event == Event::Add) return say("%1, which joins the frontier.", made);
    if (event == Event::Skip) return say("%1, which is skipped: %2.", made, whySkipped(trace));
    if (trace.algorithm().choice == Choice::LowestH)
        return say("%1, which is cut off: its h, %2, is no lower.", made, trace.write(entry.h));
    return say("%1, which is cut off: its f, %2, is over the limit of %3.", made,
               trace.write(trace.f(node)), trace.write(trace.roundAt(entry.born).bound));
}

std::string narrateDrop(const Trace& trace, int cursor, const std::string& name) {
    switch (trace.algorithm().choice) {
    case Choice::BestOfLevel: return say("%1 is dropped: the beam is full.", name);
    case Choice::Deepest:
        return say("%1 is at the depth limit of %2, so it is not expanded.", name,
                   trace.roundAt(cursor).bound);
    default: return say("%1 is forgotten: hill climbing never goes back.", name);
    }
}

/// Such as "A, B and 3 more joined the frontier", for a puzzle whose states have names.
std::string sayWhoJoined(const Trace& trace, const std::vector<int>& added) {
    constexpr std::size_t mostNamed = 5;
    if (added.empty()) return say("Nothing joined the frontier.");
    const std::string names = join(added | std::views::take(mostNamed), ", ",
                                   [&](int node) { return nodeName(trace, node); });
    return added.size() > mostNamed
               ? say("These joined the frontier: %1 and %2 more.", names, added.size() - mostNamed)
           : added.size() > 1 ? say("These joined the frontier: %1.", names)
                              : say("%1 joined the frontier.", names);
}

} // namespace

int nodeNumber(const Trace& trace, int node) {
    return node - trace.roundAt(trace.nodes()[node].born).first + 1;
}

std::string nodeName(const Trace& trace, int node) {
    const Puzzle& puzzle = *trace.puzzle();
    return puzzle.statesHaveNames() ? puzzle.writeState(trace.nodes()[node].state)
                                    : say("node %1", nodeNumber(trace, node));
}

std::string openingNodeName(const Trace& trace, int node) {
    return trace.puzzle()->statesHaveNames() ? nodeName(trace, node)
                                             : say("Node %1", nodeNumber(trace, node));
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
    const std::string name = openingNodeName(trace, node);
    const bool halves = trace.algorithm().searchesBackwards;
    switch (event) {
    case Event::Start:
        if (trace.nodes()[node].backward)
            return say("One search begins at the start, and another at the goal.");
        return say("The start is put on the frontier: the list of nodes that wait their turn.");
    case Event::Take: return say("%1 is taken next, because %2.", name, whyTaken(trace, cursor));
    case Event::Test: return say("%1 is not the goal.", name);
    case Event::Found:
        return halves ? say("No cheaper meeting can come, so the halves are joined at %1.",
                            nodeName(trace, node))
                      : say("%1 is the goal.", name);
    case Event::Expand: return say("%1 is expanded: its successors are made, one by one.", name);
    case Event::Withdraw:
        return say("%1 leaves the frontier: a new entry for its state takes its place.", name);
    case Event::Discard:
        return say("%1 would be next, but its state has been expanded, so it is dropped.", name);
    case Event::Drop: return narrateDrop(trace, cursor, name);
    case Event::Meet:
        return say("The other half has reached the state of %1 too: that is a way through.",
                   nodeName(trace, node));
    default: return narrateSuccessor(trace, event, node);
    }
}

std::string narrateExpansion(const Trace& trace, int cursor) {
    const int taken = lastTake(trace, cursor);
    const Trace::EventRecord before = trace.at(taken);
    const Trace::EventRecord now = trace.at(cursor);
    if (before.node == Trace::none || now.expanded == before.expanded ||
        now.event == Event::Found || now.event == Event::Discard)
        return narrateEvent(trace, cursor);
    std::vector<int> added;
    for (int since = taken + 1; since <= cursor; ++since)
        if (trace.at(since).event == Event::Add) added.push_back(trace.at(since).node);
    const std::string name = openingNodeName(trace, before.node);
    if (trace.puzzle()->statesHaveNames())
        return say("%1 came next because %2.", name, whyTaken(trace, taken)) + ' ' +
               sayWhoJoined(trace, added);
    return say("%1 came next because %2; %3 of its %4 successors joined the frontier.", name,
               whyTaken(trace, taken), added.size(), now.generated - before.generated);
}

} // namespace statewalk
