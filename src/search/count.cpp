#include "search/count.h"

#include "search/core/frontier.h"
#include "search/core/search.h"
#include "text/message.h"

#include <unordered_set>

namespace statewalk {
namespace {

constexpr std::uint64_t nodesForABriefTry = 2'000'000;

/// The value at which a count stays once it is too large to hold.
constexpr std::uint64_t tooMany = std::numeric_limits<std::uint64_t>::max();

std::uint64_t add(std::uint64_t first, std::uint64_t second) {
    return first > tooMany - second ? tooMany : first + second;
}

/// Uniform-cost search, in which each state inherits the ways to all its cheapest parents. Only
/// solutions that visit no state twice are counted, or a circle of free moves would make endlessly
/// many.
class WayCounter {
public:
    /// A state that cannot lie on a solution costing `atMost` is left out.
    WayCounter(const Search& search, double atMost)
        : search_(search), frontier_(search.probe), atMost_(atMost) {}

    std::uint64_t count() {
        offer(search_.root(), 1);
        while (!frontier_.empty()) {
            const Node node = frontier_.take();
            if (cheaper(atMost_, node.g)) break;
            passOnWays(node);
        }
        if (solutions_ == tooMany)
            throw SearchAborted{
                say("There are too many to count: over 18 million million million.")};
        return solutions_;
    }

private:
    void offer(Node node, std::uint64_t waysHere) {
        if (const NodeId known = frontier_.seen().find(node.state); known != noNode) {
            const double best = frontier_.seen()[known].g;
            if (!cheaper(node.g, best)) {
                if (!cheaper(best, node.g)) ways_[known] = add(ways_[known], waysHere);
                return;
            }
            frontier_.withdraw(known);
        }
        if (cheaper(atMost_, node.g + search_.estimate(node.state))) return;
        node.rank = {node.g};
        frontier_.add(node);
        ways_.push_back(waysHere);
    }

    /// Expands a node. A move that costs 0 cannot wait on the frontier, since its state may have
    /// passed on its ways already. So every path of such moves is followed here, depth first.
    void passOnWays(Node node) {
        const std::uint64_t ways = ways_[node.id];
        stack_.emplace_back(node.state, 0);
        while (!stack_.empty()) {
            search_.probe.measure(frontier_.size(),
                                  frontier_.bytes() + ways_.size() * sizeof(ways));
            const auto [state, depth] = stack_.back();
            stack_.pop_back();
            for (; freePath_.size() > depth; freePath_.pop_back())
                onFreePath_.erase(freePath_.back());
            node.state = state;
            if (search_.isGoal(node)) {
                atMost_ = node.g;
                solutions_ = add(solutions_, ways);
                continue;
            }
            search_.expand(node, steps_);
            for (const Step& step : steps_) {
                if (step.cost > 0) {
                    offer(Search::child(node, step), ways);
                    continue;
                }
                if (onFreePath_.insert(state).second) freePath_.push_back(state);
                if (!onFreePath_.contains(step.state)) stack_.emplace_back(step.state, depth + 1);
            }
        }
    }

    const Search& search_;
    Frontier frontier_;
    double atMost_;
    std::vector<std::uint64_t> ways_; ///< by node
    std::uint64_t solutions_ = 0;
    std::vector<Step> steps_;
    std::vector<std::pair<State, std::size_t>> stack_; ///< each with the free moves that led to it
    std::vector<State> freePath_;
    std::unordered_set<State> onFreePath_;
};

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
            count.solutions =
                WayCounter({puzzle, estimate, {}, probe}, outcome.path.cost()).count();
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
