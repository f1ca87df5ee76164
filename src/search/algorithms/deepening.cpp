#include "search/algorithms/all.h"

#include <ranges>

namespace statewalk {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Stacked {
    Node node;
    std::size_t depth = 0;
};

std::vector<Move> movesAlong(const std::vector<Node>& path) {
    std::vector<Move> moves;
    for (const Node& node : path | std::views::drop(1))
        moves.push_back(node.move);
    return moves;
}

/// Searches depth first as far as `bound`, and lowers `beyond` to the least f that it left out.
Answer searchWithin(const Search& search, double bound, double& beyond) {
    std::vector<Stacked> stack{{Search::root(search.puzzle.start())}};
    std::vector<Node> path;
    std::vector<Step> steps;
    while (!stack.empty()) {
        search.probe.measure(stack.size(), (stack.size() + path.size()) * sizeof(Stacked));
        const auto [node, depth] = stack.back();
        stack.pop_back();
        path.resize(depth);
        path.push_back(node);
        if (search.puzzle.isGoal(node.state)) return movesAlong(path);
        search.expand(node, steps);
        for (const Step& step : steps | std::views::reverse) {
            if (std::ranges::find(path.rbegin(), path.rend(), step.state, &Node::state) !=
                path.rend())
                continue;
            const Node child = Search::child(node, step);
            if (const double f = child.g + search.estimate(child.state); cheaper(bound, f))
                beyond = std::min(beyond, f);
            else
                stack.push_back({child, depth + 1});
        }
    }
    return {};
}

Answer run(const Search& search) {
    for (double bound = search.estimate(search.puzzle.start()); bound != unbounded;) {
        search.probe.prove(bound);
        double beyond = unbounded;
        if (Answer answer = searchWithin(search, bound, beyond)) return answer;
        bound = beyond;
    }
    return {};
}

} // namespace

Algorithm idaStar() {
    return {
        .name = "idastar", .usesHeuristic = true, .guarantee = Guarantee::IfAdmissible, .run = run};
}

} // namespace statewalk
