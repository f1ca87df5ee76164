#include "search/algorithms/all.h"
#include "search/core/duplicate_check.h"
#include "text/message.h"

namespace statewalk {
namespace {

Answer searchBeam(const Search& search) {
    Frontier frontier(search);
    DuplicateCheck duplicates(DuplicateRule::of(Revisit::Never, search.rules), frontier);
    const auto add = [&](Node node, double level) {
        node.h = search.estimate(node.state);
        node.rank = {level, search.rank(node.h, node).first};
        frontier.add(node);
    };
    add(search.root(), 0);

    bool droppedAny = false;
    double level = 0;
    int takenFromLevel = 0;
    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes() + duplicates.bytes());
        if (duplicates.dropsNext()) continue;
        const Node node = frontier.take();
        takenFromLevel = node.rank.first == level ? takenFromLevel + 1 : 1;
        level = node.rank.first;
        if (takenFromLevel > search.rules.beamWidth) {
            droppedAny = true;
            search.probe.note(Event::Drop, node);
            continue;
        }
        if (search.isGoal(node)) return frontier.seen().movesTo(node.id);
        search.expand(node, steps);
        duplicates.noteExpanded(node.state);
        for (const Step& step : steps) {
            const Node child = Search::child(node, step);
            if (duplicates.admits(child))
                add(child, level + 1);
            else
                search.probe.note(Event::Skip, child);
        }
    }
    if (droppedAny)
        throw SearchAborted{say("Beam search has nothing left to try. If there is a solution, it "
                                "went through a node that was dropped.")};
    return {};
}

} // namespace

Algorithm beam() {
    return {.name = "beam",
            .title = say("Beam search"),
            .choice = Choice::BestOfLevel,
            .usesHeuristic = true,
            .switches = {Switch::Order, Switch::TieBreak, Switch::TreeSearch, Switch::BeamWidth},
            .duplicates =
                say("Skip a successor that has been seen before, even if it was dropped."),
            .pseudoCode = {{0, say("put the start on the frontier"), {Event::Start}},
                           {0, say("level by level:")},
                           {1, say("take the lowest h on this level"), {Event::Take}},
                           {1, say("if the beam is full: drop it"), {Event::Drop}},
                           {1, say("if it is the goal: stop"), {Event::Test, Event::Found}},
                           {1, say("for each of its successors:"), {Event::Expand}},
                           {2, say("if seen before: skip it"), {Event::Skip}},
                           {2, say("else add it to the next level"), {Event::Add}}},
            .run = searchBeam};
}

} // namespace statewalk
