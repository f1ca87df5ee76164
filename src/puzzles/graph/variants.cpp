#include "puzzles/graph/variants.h"

#include "model/random.h"
#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/solver/heuristics.h"
#include "search/space/dijkstra.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

namespace statewalk::graph {
namespace {

/// The number of which all new costs and estimates are multiples: 1, 5, 10, 50 and so on.
double grainFor(const std::vector<Edge>& edges) {
    constexpr double mostGrainsInACost = 30;
    double total = 0;
    for (const Edge& edge : edges)
        total += edge.cost;
    double grain = 1;
    for (bool byFive = true; total > grain * mostGrainsInACost * std::ssize(edges);
         byFive = !byFive)
        grain *= byFive ? 5 : 2;
    return grain;
}

/// Lowers estimates, as little as possible, until none falls by more than a move costs.
std::vector<double> madeConsistent(const std::vector<double>& estimates, const Network& network) {
    const int outside = network.size(); // an extra node, as far from each node as its estimate
    const auto expand = [&](int node, double estimate, const auto& relax) {
        if (node == outside)
            for (int other = 0; other < outside; ++other)
                relax(other, estimates[other]);
        else
            for (const Step& step : network.stepsInto(node))
                relax(nodeOf(step.state), estimate + step.cost);
    };
    return dijkstra(outside + 1, {outside}, std::numeric_limits<double>::infinity(), expand);
}

class VariantMaker {
public:
    VariantMaker(const GraphPuzzle& original, Random& random)
        : original_(original), network_(original.network()), random_(random),
          grain_(grainFor(network_.edges())), names_(namesOfEstimates(network_)) {}

    GraphPuzzle make() {
        Drawing drawing = inSamePlaces();
        varyCosts(drawing.edges);
        const GraphPuzzle withNewCosts(drawing);
        for (const std::string& name : names_) {
            const std::vector<double> estimates = newEstimates(name, withNewCosts);
            for (std::size_t number = 0; Node& node : drawing.nodes) {
                if (node.otherEstimates.contains(name))
                    node.otherEstimates[name] = estimates[number];
                else if (node.estimate && isDefault(name))
                    node.estimate = estimates[number];
                ++number;
            }
        }
        return GraphPuzzle(std::move(drawing));
    }

    /// Whether each heuristic has the faults that it had, and is neither all 0 nor perfect.
    [[nodiscard]] bool teachesTheSame(const GraphPuzzle& variant) const {
        return std::ranges::all_of(names_, [&](const std::string& name) {
            const Heuristic old = original_.heuristic(name);
            const Heuristic fresh = variant.heuristic(name);
            bool helps = false;
            bool errs = false;
            for (int node = 0; const double cost : variant.costsToGoal()) {
                const double estimate = fresh.estimate(stateOf(node++));
                helps = helps || (std::isfinite(cost) && estimate > 0);
                errs = errs || (std::isfinite(cost) && estimate != cost);
            }
            return helps && errs && fresh.admissible == old.admissible &&
                   fresh.consistent == old.consistent;
        });
    }

private:
    [[nodiscard]] bool isDefault(const std::string& name) const {
        return name == givenEstimatesName || name == network_.estimatesName();
    }

    [[nodiscard]] Drawing inSamePlaces() const {
        Drawing drawing = original_.drawing();
        for (std::size_t number = 0; Node& node : drawing.nodes) {
            if (network_.positions().empty())
                node.pinned = true;
            else
                node.place = network_.positions()[number++];
        }
        return drawing;
    }

    /// A multiple of the grain that is within about half of `number`, and at least `least`.
    double roundNumberNear(double number, double least) {
        constexpr double leastSpread = 3;
        const double grains = std::round(number / grain_);
        const double spread = std::max(leastSpread, std::floor(grains / 2));
        const double lowest = std::max(std::ceil(least / grain_), grains - spread);
        const double choices = std::max(leastSpread, grains + spread - lowest) + 1;
        return (lowest + random_.below(static_cast<std::size_t>(choices))) * grain_;
    }

    /// If the straight line is admissible, it stays so as long as no edge costs less than the line
    /// changes along it. Otherwise any costs will do.
    [[nodiscard]] Heuristic lineToRespect() const {
        const bool measured = std::ranges::count(names_, straightLineName) == 0;
        for (const Heuristic& heuristic : original_.heuristics())
            if (measured && heuristic.name == straightLineName && heuristic.admissible)
                return heuristic;
        return zeroHeuristic();
    }

    void varyCosts(std::vector<Edge>& edges) {
        const auto line = lineToRespect().estimate;
        // The two directions of a road still agree, if they did before.
        std::map<std::tuple<int, int, double>, double> chosen;
        for (Edge& edge : edges) {
            const double fall = line(stateOf(edge.from)) - line(stateOf(edge.to));
            if (edge.cost == 0 && (edge.oneWay ? fall <= 0 : fall == 0)) continue;
            const auto [entry, isNew] = chosen.try_emplace(
                {std::min(edge.from, edge.to), std::max(edge.from, edge.to), edge.cost});
            if (isNew) entry->second = roundNumberNear(edge.cost, std::max(grain_, std::abs(fall)));
            edge.cost = entry->second;
        }
    }

    /// Each estimate is about the same share of the true cost as it was.
    std::vector<double> newEstimates(const std::string& name, const GraphPuzzle& withNewCosts) {
        constexpr int leastPercent = 30;
        constexpr int spread = 25;
        const Heuristic old = original_.heuristic(name);
        const double mostPercent = old.admissible ? 100 : 200;
        std::vector<double> estimates(network_.size());
        for (int node = 0; node < network_.size(); ++node) {
            const auto estimate = givenEstimate(network_, node, name);
            const double oldCost = original_.costsToGoal()[node];
            if (!estimate || oldCost == 0) continue;
            if (std::isinf(oldCost)) { // no estimate is too high for a dead end
                estimates[node] = roundNumberNear(*estimate, grain_);
                continue;
            }
            const double oldPercent = std::round(100 * *estimate / oldCost);
            const double percent = std::clamp<double>(
                oldPercent - spread + random_.below(2 * spread + 1), leastPercent, mostPercent);
            const double grains = withNewCosts.costsToGoal()[node] / grain_;
            estimates[node] = std::round(grains * percent / 100) * grain_;
        }
        return old.consistent ? madeConsistent(estimates, withNewCosts.network()) : estimates;
    }

    const GraphPuzzle& original_;
    const Network& network_;
    Random& random_;
    double grain_;
    std::vector<std::string> names_; ///< of the heuristics that the graph gives
};

} // namespace

PuzzlePtr vary(const Puzzle& puzzle, Random& random) {
    const auto& original = dynamic_cast<const GraphPuzzle&>(puzzle);
    constexpr int mostNodesToTryAgain = 1000;
    int triesLeft = original.network().size() <= mostNodesToTryAgain ? 100 : 1;
    VariantMaker maker(original, random);
    while (true) {
        auto variant = std::make_shared<GraphPuzzle>(maker.make());
        if (--triesLeft == 0 || maker.teachesTheSame(*variant)) return variant;
    }
}

} // namespace statewalk::graph
