// Eight algorithms are one loop. They differ in which node leaves the frontier first, and in what
// they do with a state that they have seen before.

#include "search/algorithms/all.h"
#include "search/core/duplicate_check.h"
#include "text/message.h"

namespace statewalk {
namespace {

struct Strategy {
    Choice choice;
    Revisit revisit;
    double weight = 1;

    [[nodiscard]] Rank rank(const Search& search, const Node& node, double ofParent) const {
        switch (choice) {
        case Choice::Shallowest: return {ofParent + 1};
        case Choice::Deepest: return {ofParent - 1};
        case Choice::DeepestThenLowestH: return {ofParent - 1, search.rank(node.h, node).first};
        case Choice::LowestG: return search.rank(node.g, node);
        case Choice::LowestH: return search.rank(node.h, node);
        default: return search.rank(node.g + weight * node.h, node);
        }
    }
};

Answer bestFirst(const Search& search, Strategy strategy) {
    const SearchRules& rules = search.rules;
    Frontier frontier(search);
    DuplicateCheck duplicates(DuplicateRule::of(strategy.revisit, rules), frontier);
    Node root = search.root();
    root.rank = strategy.rank(search, root, -1);
    frontier.add(root);
    if (rules.testOnGeneration && search.isGoal(root)) return std::vector<Move>();

    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes() + duplicates.bytes());
        if (duplicates.dropsNext()) continue;
        const Node node = frontier.take();
        search.probe.prove(strategy.choice == Choice::LowestF ? node.rank.first : node.g);
        if (!rules.testOnGeneration && search.isGoal(node)) return frontier.seen().movesTo(node.id);

        if (!search.puzzle.isReady(node.state)) frontier.prepare(search.puzzle, node.state);
        if (search.prepareEstimates) frontier.prepareEstimates(search, node);
        frontier.lookAhead(search.puzzle, steps);
        search.expand(node, steps);
        duplicates.noteExpanded(node.state);
        for (const Step& step : steps) {
            Node child = Search::child(node, step);
            if (!duplicates.admits(child)) {
                search.probe.note(Event::Skip, child);
                continue;
            }
            child.h = search.estimate(child.state);
            child.rank = strategy.rank(search, child, node.rank.first);
            frontier.add(child);
            if (rules.testOnGeneration && search.isGoal(child))
                return frontier.seen().movesTo(child.id);
        }
    }
    return {};
}

template <Choice Order, Revisit Again>
Algorithm variant(const std::string& name, const std::string& title, Guarantee guarantee,
                  std::string take) {
    Algorithm algorithm{
        .name = name,
        .title = title,
        .choice = Order,
        .usesHeuristic = Order == Choice::LowestH || Order == Choice::LowestF ||
                         Order == Choice::DeepestThenLowestH,
        .guarantee = guarantee,
        .switches = {Switch::Order, Switch::TieBreak, Switch::GoalTest, Switch::TreeSearch,
                     Switch::CheaperPath},
        .duplicates = DuplicateRule{Again}.describe(),
        .pseudoCode = {{0, say("put the start on the frontier"), {Event::Start}},
                       {0, say("while the frontier is not empty:")},
                       {1, std::move(take), {Event::Take}},
                       {1, say("if it is the goal: stop"), {Event::Test, Event::Found}},
                       {1, say("for each of its successors:"), {Event::Expand}}},
        .run = [](const Search& search) { return bestFirst(search, {Order, Again}); },
        .revisit = Again};
    if (!algorithm.usesHeuristic) algorithm.switches.push_back(Switch::IgnoreGoal);
    for (CodeLine& line : DuplicateRule{Again}.pseudoCode(2))
        algorithm.pseudoCode.push_back(std::move(line));
    return algorithm;
}

} // namespace

Algorithm breadthFirst() {
    return variant<Choice::Shallowest, Revisit::Never>(
        "bfs", say("Breadth-first"), Guarantee::IfCostsAreEqual, say("take the oldest node"));
}

Algorithm depthFirst() {
    return variant<Choice::Deepest, Revisit::UntilExpanded>(
        "dfs", say("Depth-first"), Guarantee::Never, say("take the deepest node"));
}

Algorithm uniformCost() {
    return variant<Choice::LowestG, Revisit::IfCheaper>(
        "ucs", say("Uniform-cost"), Guarantee::Always, say("take the node with lowest g"));
}

Algorithm dijkstrasAlgorithm() {
    return variant<Choice::LowestG, Revisit::IfCheaperAndWaiting>(
        "dijkstra", say("Dijkstra"), Guarantee::Always, say("take the node with lowest g"));
}

Algorithm hillClimbingThatBacksUp() {
    return variant<Choice::DeepestThenLowestH, Revisit::OffOwnPath>(
        "hill", say("Hill climbing"), Guarantee::Never, say("take the deepest, by lowest h"));
}

Algorithm greedy() {
    return variant<Choice::LowestH, Revisit::Never>(
        "greedy", say("Greedy best-first"), Guarantee::Never, say("take the node with lowest h"));
}

Algorithm aStar() {
    return variant<Choice::LowestF, Revisit::IfCheaper>("astar", say("A*"), Guarantee::IfAdmissible,
                                                        say("take the lowest f = g + h"));
}

Algorithm weightedAStar() {
    Algorithm algorithm = variant<Choice::LowestF, Revisit::IfCheaper>(
        "wastar", say("Weighted A*"), Guarantee::IfAdmissible,
        say("take the lowest f = g + w × h"));
    algorithm.switches.push_back(Switch::Weight);
    algorithm.run = [](const Search& search) {
        return bestFirst(search, {Choice::LowestF, Revisit::IfCheaper, search.rules.weight});
    };
    return algorithm;
}

} // namespace statewalk
