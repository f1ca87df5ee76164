// Six algorithms are one loop. They differ in which node leaves the frontier first, and in what
// they do with a state that they have seen before.

#include "search/algorithms/all.h"
#include "search/core/frontier.h"
#include "text/message.h"

namespace statewalk {
namespace {

enum class Revisit { Never, UntilExpanded, IfCheaper };

struct Strategy {
    Choice choice;
    Revisit revisit;
    double weight = 1;

    [[nodiscard]] double priority(const Node& node, double ofParent) const {
        switch (choice) {
        case Choice::Shallowest: return ofParent + 1;
        case Choice::Deepest: return ofParent - 1;
        case Choice::LowestG: return node.g;
        case Choice::LowestH: return node.h;
        default: return node.g + weight * node.h;
        }
    }

    [[nodiscard]] bool replaces(const Node& child, const NodeTable::Entry& known) const {
        if (revisit == Revisit::IfCheaper) return cheaper(child.g, known.g);
        return revisit == Revisit::UntilExpanded && known.place == NodeTable::Waiting;
    }
};

Answer bestFirst(const Search& search, Strategy strategy) {
    const SearchRules& rules = search.rules;
    Frontier frontier(search.probe, rules.tieBreak == TieBreak::LastIn);
    Node root = search.root();
    root.rank = search.rank(strategy.priority(root, -1), root);
    frontier.add(root);
    if (rules.testOnGeneration && search.isGoal(root)) return std::vector<Move>();

    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes());
        const Node node = frontier.take();
        search.probe.prove(strategy.choice == Choice::LowestF ? node.rank.first : node.g);
        if (!rules.testOnGeneration && search.isGoal(node)) return frontier.seen().movesTo(node.id);

        frontier.lookAhead(search.puzzle, steps);
        search.expand(node, steps);
        for (const Step& step : steps) {
            Node child = Search::child(node, step);
            const NodeId known = rules.treeSearch ? noNode : frontier.seen().find(child.state);
            if (known != noNode && !strategy.replaces(child, frontier.seen()[known])) {
                search.probe.note(Event::Skip, child);
                continue;
            }
            if (known != noNode) frontier.withdraw(known);
            child.h = search.estimate(child.state);
            child.rank = search.rank(strategy.priority(child, node.rank.first), child);
            frontier.add(child);
            if (rules.testOnGeneration && search.isGoal(child))
                return frontier.seen().movesTo(child.id);
        }
    }
    return {};
}

template <Choice Order, Revisit Duplicates>
Algorithm variant(const std::string& name, const std::string& title, Guarantee guarantee,
                  std::string take) {
    Algorithm algorithm{
        .name = name,
        .title = title,
        .choice = Order,
        .usesHeuristic = Order == Choice::LowestH || Order == Choice::LowestF,
        .guarantee = guarantee,
        .switches = {Switch::Order, Switch::GoalTest, Switch::TreeSearch},
        .run = [](const Search& search) { return bestFirst(search, {Order, Duplicates}); }};
    if (Order != Choice::Shallowest && Order != Choice::Deepest)
        algorithm.switches.push_back(Switch::TieBreak);

    std::vector<CodeLine> forEachSuccessor;
    if (Duplicates == Revisit::Never) {
        algorithm.duplicates = say("A successor is added only if its state is new.");
        forEachSuccessor = {{2, say("if seen before: skip it"), {Event::Skip}},
                            {2, say("else add it to the frontier"), {Event::Add}}};
    } else if (Duplicates == Revisit::UntilExpanded) {
        algorithm.duplicates = say("A successor is added unless its state has been expanded. An "
                                   "older entry for it leaves.");
        forEachSuccessor = {
            {2, say("if expanded before: skip it"), {Event::Skip}},
            {2, say("else add it, replacing the old one"), {Event::Add, Event::Withdraw}}};
    } else {
        algorithm.duplicates =
            say("A successor is added if its state is new, or its path is strictly cheaper than "
                "the best known. The dearer entry leaves.");
        forEachSuccessor = {
            {2, say("if no cheaper than before: skip it"), {Event::Skip}},
            {2, say("else add it, replacing the old one"), {Event::Add, Event::Withdraw}}};
    }
    algorithm.pseudoCode = {{0, say("put the start on the frontier"), {Event::Start}},
                            {0, say("while the frontier is not empty:")},
                            {1, std::move(take), {Event::Take}},
                            {1, say("if it is the goal: stop"), {Event::Test, Event::Found}},
                            {1, say("for each of its successors:"), {Event::Expand}},
                            forEachSuccessor[0],
                            forEachSuccessor[1]};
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
