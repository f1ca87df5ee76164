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

/// A square's name is its row and column, which nobody can read off a map.
bool usesOwnName(const Trace& trace, Naming naming) {
    return naming == Naming::Node || (naming == Naming::Board && trace.puzzle()->statesHaveNames());
}

/// The name of the node in hand, in the middle of a sentence.
std::string nameInHand(const Trace& trace, int node, Naming naming) {
    if (usesOwnName(trace, naming)) return nodeName(trace, node);
    return naming == Naming::Board ? say("this board") : say("this square");
}

std::string openingNameInHand(const Trace& trace, int node, Naming naming) {
    if (usesOwnName(trace, naming)) return openingNodeName(trace, node);
    return naming == Naming::Board ? say("This board") : say("This square");
}

bool goesDeep(const Trace& trace) {
    const Choice choice = trace.algorithm().choice;
    return choice == Choice::Deepest || choice == Choice::DeepestThenLowestH;
}

/// `cursor` is just after the node was taken.
std::string sayWhyTaken(const Trace& trace, int cursor, Naming naming) {
    const int node = trace.at(cursor).node;
    const Trace::Entry& entry = trace.nodes()[node];
    const std::string name = openingNameInHand(trace, node, naming);
    if (entry.parent == Trace::none)
        return entry.backward ? say("%1 is the goal, where the second search begins.", name)
                              : say("%1 is the start.", name);
    if (goesDeep(trace)) {
        const bool deeper = entry.parent == trace.at(lastTake(trace, cursor - 1)).node;
        const std::string tried =
            naming == Naming::Board && !usesOwnName(trace, naming)
                ? say("“%1”",
                      trace.puzzle()->describeMove(trace.nodes()[entry.parent].state, entry.move))
                : nameInHand(trace, node, naming);
        return deeper ? say("The search goes on, and tries %1.", tried)
                      : say("The search has gone back, and now tries %1.", tried);
    }
    const Choice choice = trace.algorithm().choice;
    if (trace.algorithm().usesHeuristic && trace.heuristic().name == "zero")
        return choice == Choice::LowestF
                   ? say("There is no estimate, so the search takes the cheapest so far: %1 (cost "
                         "%2).",
                         nameInHand(trace, node, naming), trace.write(entry.g))
                   : say("There is no estimate, so nothing looks nearer the goal. The search takes "
                         "%1.",
                         nameInHand(trace, node, naming));
    if (choice == Choice::LowestF)
        return say("%1 looks best: %2 so far, and about %3 to go.", name,
                   trace.puzzle()->costsAreEqual() && entry.g == entry.depth ? sayMoves(entry.depth)
                                                                             : trace.write(entry.g),
                   trace.write(entry.h));
    if (choice != Choice::Shallowest && choice != Choice::LowestG)
        return say("%1 looks nearest the goal (about %2 to go).", name, trace.write(entry.h));
    const std::string distance = choice == Choice::LowestG && !trace.puzzle()->costsAreEqual()
                                     ? say("cost %1", trace.write(entry.g))
                                     : sayMoves(entry.depth);
    return entry.backward ? say("%1 is nearest the goal (%2).", name, distance)
                          : say("%1 is nearest the start (%2).", name, distance);
}

std::string sayWhySkipped(const Trace& trace) {
    switch (DuplicateRule::of(trace.algorithm().revisit, trace.rules()).revisit) {
    case Revisit::OffOwnPath: return say("That would go round in a circle, so skip it.");
    case Revisit::UntilExpanded: return say("It has already been explored, so skip it.");
    case Revisit::IfCheaperAndWaiting:
        return say("It is already explored, or waiting with a route as good, so skip it.");
    case Revisit::IfCheaper:
    case Revisit::AgainIfCheaper: return say("The search knows a route as good, so skip it.");
    default: return say("The search has seen it before, so skip it.");
    }
}

std::string narrateSuccessor(const Trace& trace, Event event, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const State before = entry.backward ? entry.state : trace.nodes()[entry.parent].state;
    const std::string made =
        trace.puzzle()->statesHaveNames()
            ? say("%1 leads to %2.", nodeName(trace, entry.parent), nodeName(trace, node))
            : say("“%1” leads to %2.", trace.puzzle()->describeMove(before, entry.move),
                  nodeName(trace, node));
    if (event == Event::Add) return say("%1 It now waits to be explored.", made);
    if (event == Event::Skip) return made + ' ' + sayWhySkipped(trace);
    if (trace.algorithm().choice == Choice::LowestH)
        return say("%1 It looks no nearer the goal (about %2 to go), so give it up.", made,
                   trace.write(entry.h));
    return say("%1 Its total of %2 is over the limit of %3, so give it up.", made,
               trace.write(trace.f(node)), trace.write(trace.roundAt(entry.born).bound));
}

std::string narrateDrop(const Trace& trace, int cursor, const std::string& name) {
    switch (trace.algorithm().choice) {
    case Choice::BestOfLevel: return say("%1 is given up, because this level is full.", name);
    case Choice::Deepest:
        return say("%1 is at the depth limit of %2. Go back.", name, trace.roundAt(cursor).bound);
    default: return say("%1 is given up, because hill climbing never goes back.", name);
    }
}

std::string sayNothingFound(const Trace& trace, bool cutOff) {
    if (cutOff)
        return goesDeep(trace) ? say("Every new move goes over the limit. Go back.")
                               : say("No move from here looks better.");
    return goesDeep(trace) ? say("Dead end. Go back.") : say("It leads nowhere new.");
}

std::string sayWhatWasFound(const Trace& trace, const std::vector<int>& added, Naming naming) {
    constexpr std::size_t mostNamed = 5;
    const std::size_t count = added.size();
    if (naming != Naming::Square && trace.puzzle()->statesHaveNames()) {
        const std::string names = join(added | std::views::take(mostNamed), ", ",
                                       [&](int node) { return nodeName(trace, node); });
        return count > mostNamed ? say("It leads on to %1 and %2 more.", names, count - mostNamed)
                                 : say("It leads on to %1.", names);
    }
    if (naming == Naming::Square)
        return count == 1 ? say("It found 1 square to explore.")
                          : say("It found %1 squares to explore.", count);
    return count == 1 ? say("It found 1 move to try.") : say("It found %1 moves to try.", count);
}

/// The numbers by which the algorithm ranks a node.
std::string sayNumbers(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const std::string name = openingNodeName(trace, node);
    const std::string g = trace.write(entry.g);
    const std::string h = trace.write(entry.h);
    switch (trace.algorithm().choice) {
    case Choice::Shallowest:
    case Choice::Deepest: return say("%1 is at depth %2.", name, entry.depth);
    case Choice::LowestG: return say("%1 has g = %2.", name, g);
    case Choice::LowestH: return say("%1 has h = %2.", name, h);
    case Choice::LowestF:
        return say("%1 has g = %2 and h = %3, so its f is %4.", name, g, h,
                   trace.write(trace.f(node)));
    default: return say("%1 is at depth %2, and has h = %3.", name, entry.depth, h);
    }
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

std::string narrateEvent(const Trace& trace, int cursor, Naming naming) {
    const auto [event, node, expanded, generated, frontier] = trace.at(cursor);
    if (event == Event::Restart)
        return say("The search begins from the start, with a limit of %1.",
                   trace.write(trace.roundAt(cursor).bound));
    if (node == Trace::none) return {};
    if (node != nodeInHand(trace, cursor)) naming = Naming::Node;
    const std::string name = openingNameInHand(trace, node, naming);
    switch (event) {
    case Event::Start:
        if (trace.nodes()[node].backward)
            return say("One search begins at the start, and another at the goal.");
        return say("The start is waiting to be explored.");
    case Event::Take: return sayWhyTaken(trace, cursor, naming);
    case Event::Test: return say("%1 is not the goal.", name);
    case Event::Found:
        return trace.algorithm().searchesBackwards
                   ? say("No cheaper route is possible, so the two searches join at %1.",
                         nameInHand(trace, node, naming))
                   : say("%1 is the goal.", name);
    case Event::Expand: return say("Now try each move from %1.", nameInHand(trace, node, naming));
    case Event::Withdraw:
        return say("%1 has been reached by a new route, which replaces the old one.", name);
    case Event::Discard: return say("%1 has already been explored, so skip it.", name);
    case Event::Drop: return narrateDrop(trace, cursor, name);
    case Event::Meet:
        return say("The two searches meet at %1. That makes a route.",
                   nameInHand(trace, node, naming));
    default: return narrateSuccessor(trace, event, node);
    }
}

std::string narrateExpansion(const Trace& trace, int cursor, Naming naming) {
    const int taken = lastTake(trace, cursor);
    const Trace::EventRecord before = trace.at(taken);
    const Trace::EventRecord now = trace.at(cursor);
    if (before.node == Trace::none || now.expanded == before.expanded ||
        now.event == Event::Found || now.event == Event::Discard)
        return narrateEvent(trace, cursor, naming);
    std::vector<int> added;
    bool cutOff = false;
    for (int since = taken + 1; since <= cursor; ++since) {
        if (trace.at(since).event == Event::Add) added.push_back(trace.at(since).node);
        cutOff = cutOff || trace.at(since).event == Event::CutOff;
    }
    return sayWhyTaken(trace, taken, naming) + ' ' +
           (added.empty() ? sayNothingFound(trace, cutOff) : sayWhatWasFound(trace, added, naming));
}

std::string explainChoice(const Trace& trace, int cursor) {
    const int taken = lastTake(trace, cursor);
    const int node = trace.at(taken).node;
    if (node == Trace::none) return {};
    std::string text =
        describeChoice(trace.algorithm(), trace.rules()) + ' ' + sayNumbers(trace, node);
    const std::vector<int> rivals = trace.frontierAt(taken, 1);
    if (rivals.empty()) return say("%1 No other node was waiting.", text);
    const Rank own = trace.nodes()[node].rank;
    const Rank rival = trace.nodes()[rivals.front()].rank;
    if (own.first != rival.first) return text;
    if (own != rival && trace.algorithm().searchesBackwards)
        return say("%1 In a tie, the search from the start goes first.", text);
    if (own != rival && trace.rules().tieBreak != TieBreak::LowestH) return text;
    return say("%1 It tied with %2.", text, nodeName(trace, rivals.front())) + ' ' +
           describeTies(trace.rules().tieBreak);
}

} // namespace statewalk
