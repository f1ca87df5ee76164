#include "search/count.h"

#include "search/core/frontier.h"
#include "search/core/search.h"
#include "text/message.h"

namespace statewalk {
namespace {

constexpr std::uint64_t nodesForABriefTry = 2'000'000;

/// The value at which a count stays once it is too large to hold.
constexpr std::uint64_t tooMany = std::numeric_limits<std::uint64_t>::max();

std::uint64_t add(std::uint64_t first, std::uint64_t second) {
    return first > tooMany - second ? tooMany : first + second;
}

/// Uniform-cost search, in which each state inherits the ways to all its cheapest parents.
/// A state that cannot lie on a solution costing `atMost` is left out.
std::uint64_t countWays(const Search& search, double atMost) {
    Frontier frontier(search.probe);
    std::vector<std::uint64_t> ways; // by node
    const auto offer = [&](Node node, std::uint64_t waysHere) {
        if (const NodeId known = frontier.seen().find(node.state); known != noNode) {
            const double best = frontier.seen()[known].g;
            if (!cheaper(node.g, best)) {
                if (!cheaper(best, node.g)) ways[known] = add(ways[known], waysHere);
                return;
            }
            frontier.withdraw(known);
        }
        if (cheaper(atMost, node.g + search.estimate(node.state))) return;
        node.rank = {node.g};
        frontier.add(node);
        ways.push_back(waysHere);
    };
    offer(search.root(), 1);

    std::uint64_t solutions = 0;
    std::vector<Step> steps;
    while (!frontier.empty()) {
        search.probe.measure(frontier.size(), frontier.bytes() + ways.size() * sizeof(ways[0]));
        const Node node = frontier.take();
        if (cheaper(atMost, node.g)) break;
        if (search.isGoal(node)) {
            atMost = node.g;
            solutions = add(solutions, ways[node.id]);
            continue;
        }
        search.expand(node, steps);
        for (const Step& step : steps)
            offer(Search::child(node, step), ways[node.id]);
    }
    if (solutions == tooMany)
        throw SearchAborted{say("There are too many to count: over 18 million million million.")};
    return solutions;
}

Count solveAndCount(const Puzzle& puzzle, const SolveOptions& options) {
    Count count{solve(puzzle, options)};
    Outcome& outcome = count.outcome;
    if (outcome.status == Status::Unreachable) count.solutions = 0;
    if (!outcome.solved()) return count;

    Budget rest = options.budget;
    rest.nodes -= outcome.counters.generated;
    Probe probe(rest, {});
    try {
        const Heuristic heuristic = puzzle.heuristic(puzzle.preferredSearch().heuristic);
        const auto estimate = (heuristic.admissible ? heuristic : zeroHeuristic()).estimate;
        count.solutions = puzzle.countSolutions(probe.checkpoint());
        if (!count.solutions)
            count.solutions = countWays({puzzle, estimate, {}, probe}, outcome.path.cost());
    } catch (const SearchAborted& stop) {
        outcome.status = Status::Limit;
        outcome.reason = say("The solutions could not be counted. %1", stop.reason);
        outcome.optimal = false;
    }
    outcome.seconds += probe.seconds();
    return count;
}

} // namespace

Count countShortest(const Puzzle& puzzle, const SolveOptions& options) {
    if (!puzzle.isHardToCount() || options.budget.nodes != Budget().nodes)
        return solveAndCount(puzzle, options);
    // A long search would only fill the memory, and then give up.
    SolveOptions brief = options;
    brief.budget.nodes = nodesForABriefTry;
    Count count = solveAndCount(puzzle, brief);
    if (count.outcome.status == Status::Limit)
        count.outcome.reason += ' ' + say("This puzzle has so many states that only a short search "
                                          "is tried. For a longer one, give --max-nodes.");
    return count;
}

} // namespace statewalk
