#include "lessons/marking/free_ties.h"

#include "search/algorithms/catalog.h"
#include "search/core/duplicate_check.h"

#include <algorithm>

namespace statewalk {
namespace {

class TieFollower {
public:
    explicit TieFollower(const Trace& trace)
        : trace_(trace), rule_(DuplicateRule::of(trace.algorithm().revisit, trace.rules())) {
        add(search_.root());
    }

    /// The nodes that may still be taken, best first.
    const std::vector<Node>& waiting() {
        std::erase_if(waiting_, [this](const Node& node) {
            return frontier_.seen()[node.id].place != NodeTable::Waiting ||
                   (rule_.dropsExpanded && expanded_.contains(node.state));
        });
        std::ranges::stable_sort(waiting_, {}, &Node::rank);
        return waiting_;
    }

    void expand(const Node& node) {
        frontier_.withdraw(node.id);
        expanded_.insert(node.state);
        std::vector<Step> steps;
        search_.expand(node, steps);
        for (const Step& step : steps)
            if (const Node child = Search::child(node, step); duplicates_.admits(child)) add(child);
    }

private:
    void add(Node node) {
        const Choice choice = trace_.algorithm().choice;
        node.h = search_.estimate(node.state);
        node.rank =
            search_.rank((choice == Choice::LowestH ? 0 : node.g) + trace_.weight() * node.h, node);
        frontier_.add(node);
        waiting_.push_back(node);
    }

    const Trace& trace_;
    DuplicateRule rule_;
    Probe probe_{{}, {}};
    Search search_{*trace_.puzzle(), trace_.heuristic().estimate, trace_.rules(), probe_};
    Frontier frontier_{search_};
    DuplicateCheck duplicates_{rule_, frontier_};
    std::vector<Node> waiting_;
    std::unordered_set<State> expanded_;
};

} // namespace

bool leavesTiesOpen(const SearchConfig& search) {
    const Algorithm& algorithm = findAlgorithm(search.algorithm);
    const SearchRules rules = algorithm.inForce(search.rules);
    return !rules.course.empty() && algorithm.ranksByCost() && !rules.testOnGeneration &&
           rules.tieBreak == TieBreak::FirstIn && !rules.chosen.contains(Switch::TieBreak);
}

FreeRun followTies(const Trace& trace, std::span<const State> answer) {
    TieFollower search(trace);
    FreeRun run;
    for (const State state : answer) {
        const std::vector<Node>& waiting = search.waiting();
        const auto node = std::ranges::find(waiting, state, &Node::state);
        if (node == waiting.end() || node->rank != waiting.front().rank) break;
        ++run.rightSteps;
        run.ended = trace.puzzle()->isGoal(state) && !trace.rules().ignoresGoal;
        if (run.ended) return run;
        search.expand(Node(*node)); // a copy, because the list changes
    }
    // Of equals a goal goes first, since the answer may have left it off.
    std::vector<Node> waiting = search.waiting();
    std::ranges::stable_sort(waiting, {}, [&](const Node& node) {
        return std::pair(node.rank, !trace.puzzle()->isGoal(node.state));
    });
    for (const Node& node : waiting)
        run.decision.frontier.push_back({node.state, node.g, node.h});
    run.decision.taken = answer.first(run.rightSteps);
    run.ended = waiting.empty();
    return run;
}

} // namespace statewalk
