#include "search/algorithms/all.h"
#include "search/core/frontier.h"
#include "text/message.h"

namespace statewalk {
namespace {

/// Two uniform-cost searches, one from each end. The backward one starts at all the goals at once.
class Halves {
public:
    explicit Halves(const Search& search)
        : search_(search), forward_(search.probe), backward_(search.probe, false, true) {}

    Answer run() {
        offer(search_.root());
        for (const State goal : search_.puzzle.goalStates())
            offer({.state = goal, .backward = true});
        std::vector<Step> steps;
        while (!forward_.empty() && !backward_.empty()) {
            search_.probe.measure(forward_.size() + backward_.size(),
                                  forward_.bytes() + backward_.bytes());
            // The first meeting need not be the cheapest. Any later one costs at least this much.
            const double least = forward_.nextRank().first + backward_.nextRank().first;
            if (!cheaper(least, bestCost_)) break;
            search_.probe.prove(least);

            const Node node =
                (forward_.nextRank() <= backward_.nextRank() ? forward_ : backward_).take();
            search_.expand(node, steps);
            for (const Step& step : steps)
                offer(Search::child(node, step));
        }
        if (std::isinf(bestCost_)) return {};
        return movesThroughMeeting();
    }

private:
    void offer(Node node) {
        Frontier& own = node.backward ? backward_ : forward_;
        const NodeTable& other = (node.backward ? forward_ : backward_).seen();
        if (const NodeId known = own.seen().find(node.state); known != noNode) {
            if (!cheaper(node.g, own.seen()[known].g)) return search_.probe.note(Event::Skip, node);
            own.withdraw(known);
        }
        // Between the halves, a tie goes to the forward one.
        node.rank = {search_.rank(node.g, node).first, node.backward ? 1.0 : 0.0};
        own.add(node);
        const NodeId met = other.find(node.state);
        if (met == noNode || !cheaper(node.g + other[met].g, bestCost_)) return;
        meeting_ = node.state;
        bestCost_ = node.g + other[met].g;
        search_.probe.note(Event::Meet, node);
    }

    [[nodiscard]] std::vector<Move> movesThroughMeeting() const {
        const NodeId fromStart = forward_.seen().find(meeting_);
        const NodeId fromGoal = backward_.seen().find(meeting_);
        search_.probe.note(Event::Found, backward_.node(fromGoal));
        search_.probe.note(Event::Found, forward_.node(fromStart));
        std::vector<Move> moves = forward_.seen().movesTo(fromStart);
        const std::vector<Move> rest = backward_.seen().movesTo(fromGoal);
        moves.insert(moves.end(), rest.rbegin(), rest.rend());
        return moves;
    }

    const Search& search_;
    Frontier forward_;
    Frontier backward_;
    State meeting_;
    double bestCost_ = std::numeric_limits<double>::infinity();
};

} // namespace

Algorithm bidirectional() {
    return {.name = "bidirectional",
            .title = say("Bidirectional"),
            .choice = Choice::LowestG,
            .searchesBackwards = true,
            .guarantee = Guarantee::Always,
            .switches = {Switch::Order},
            .duplicates = say("If a half reaches a state again, it keeps the cheaper route. In a "
                              "tie between the halves, the one from the start goes first."),
            .pseudoCode = {{0, say("start a frontier at each end"), {Event::Start}},
                           {0, say("while a cheaper route is possible:")},
                           {1, say("take the lowest g of either half"), {Event::Take}},
                           {1, say("for each of its neighbours:"), {Event::Expand}},
                           {2, say("if no cheaper than before: skip it"), {Event::Skip}},
                           {2,
                            say("else add it, replacing the old one"),
                            {Event::Add, Event::Withdraw}},
                           {2, say("if the halves meet: note the cost"), {Event::Meet}},
                           {0, say("join the halves at the best meeting"), {Event::Found}}},
            .run = [](const Search& search) { return Halves(search).run(); }};
}

} // namespace statewalk
