#include "analysis/comparison.h"

#include "search/algorithms/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <cmath>

namespace statewalk {
namespace {

using enum Column::Kind;

std::vector<Column> columnsFor(const Puzzle& puzzle) {
    return {
        {"algorithm", say("Algorithm"), Words},
        {"heuristic", say("Estimate"), Words,
         say("How the search estimates the distance to the goal (its heuristic).")},
        {"verdict", say("Best?"), Words,
         say("Whether its solution is optimal, which means that no other costs less.")},
        {"length", say("Moves"), Numbers, say("How many moves its solution has.")},
        {"cost", say("Cost"), puzzle.costsAreEqual() ? OnlyInFiles : Numbers,
         say("What those moves cost in all.")},
        {"expanded", say("Expanded"), Numbers,
         say("How many states it explored, by trying every move from them.")},
        {"generated", say("Generated"), Numbers,
         say("How many states those moves led to, counting repeats.")},
        {"largest_frontier", say("Frontier"), Numbers,
         say("The most states that were ever waiting to be explored.")},
        {"branching_factor", say("Branching"), Numbers,
         say("The effective branching factor, b*: how many moves it tried from each state, if its "
             "work were spread evenly. Nearer to 1 is better.")},
        {"milliseconds", say("Time (ms)"), Numbers, say("In thousandths of a second.")},
        {"optimal"},
        {"reason"},
        {"rules"}};
}

Cell cellFor(Verdict verdict) {
    switch (verdict) {
    case Verdict::Optimal: return {say("Yes"), "optimal"};
    case Verdict::OptimalByLuck: return {say("By luck"), "optimal-by-luck"};
    case Verdict::NotOptimal: return {say("No"), "not-optimal"};
    case Verdict::Unproven: return {say("Not sure"), "unproven"};
    case Verdict::NoSolution: return {say("No solution"), "unreachable"};
    default: return {say("Gave up"), "limit"};
    }
}

int decimalsOfCosts(const std::vector<ComparedRun>& trials) {
    std::vector<double> costs;
    costs.reserve(trials.size());
    for (const ComparedRun& trial : trials)
        costs.push_back(trial.outcome.path.cost());
    return decimalsToTellApart(costs);
}

std::vector<Cell> rowFor(const Puzzle& puzzle, const ComparedRun& trial, Verdict verdict,
                         int decimals) {
    const auto& [config, outcome] = trial;
    const Path& path = outcome.path;
    const auto branching = effectiveBranchingFactor(outcome.counters.generated, path.length());
    return {{findAlgorithm(config.algorithm).title, config.algorithm},
            Cell::words(config.heuristic),
            cellFor(verdict),
            outcome.solved() ? Cell::count(path.length()) : Cell(),
            outcome.solved() ? Cell{writeFigure(path.cost(), decimals), path.cost()} : Cell(),
            Cell::count(outcome.counters.expanded),
            Cell::count(outcome.counters.generated),
            Cell::count(outcome.counters.largestFrontier),
            branching ? Cell::decimal(*branching, 2) : Cell(),
            Cell::decimal(outcome.seconds * 1000, 2),
            Cell::yesOrNo(outcome.optimal),
            Cell::words(outcome.reason),
            Cell::words(join(config.describeRules(puzzle), " "))};
}

} // namespace

Budget trialBudget() {
    return {.nodes = 2'000'000, .seconds = 3, .bytes = std::size_t{1} << 29};
}

void compare(const Puzzle& puzzle, const std::vector<SearchConfig>& configs, const Budget& budget,
             const std::function<void(const ComparedRun&)>& onTrial) {
    for (const SearchConfig& config : configs) {
        const ComparedRun trial{config, solve(puzzle, config.options(budget))};
        if (budget.cancel.stop_requested()) return;
        onTrial(trial);
    }
}

std::optional<double> effectiveBranchingFactor(double generated, int depth) {
    if (depth == 0) return {};
    const auto treeSize = [depth](double b) {
        return b == 1 ? depth : b * (std::pow(b, depth) - 1) / (b - 1);
    };
    double low = 0;
    double high = generated;
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = (low + high) / 2;
        (treeSize(middle) < generated ? low : high) = middle;
    }
    return high;
}

Verdict verdictOn(const ComparedRun& trial, const std::vector<ComparedRun>& all) {
    const Outcome& outcome = trial.outcome;
    if (outcome.status == Status::Unreachable) return Verdict::NoSolution;
    if (!outcome.solved()) return Verdict::StoppedShort;
    if (outcome.optimal) return Verdict::Optimal;
    const auto doesBetter = [&](const Outcome& other) {
        return other.solved() && cheaper(other.path.cost(), outcome.path.cost());
    };
    if (std::ranges::any_of(all, doesBetter, &ComparedRun::outcome)) return Verdict::NotOptimal;
    return std::ranges::any_of(all, &Outcome::optimal, &ComparedRun::outcome)
               ? Verdict::OptimalByLuck
               : Verdict::Unproven;
}

Verdict verdictOn(const Puzzle& puzzle, const ComparedRun& trial,
                  const std::vector<ComparedRun>& all) {
    return trial.outcome.solved() && puzzle.allSolutionsAreBest() ? Verdict::Optimal
                                                                  : verdictOn(trial, all);
}

std::string explainVerdict(const Puzzle& puzzle, const ComparedRun& trial,
                           const std::vector<ComparedRun>& all) {
    return trial.outcome.solved() && puzzle.allSolutionsAreBest()
               ? say("Every solution has the same number of moves, so any of them is a best one.")
               : explainVerdict(trial, all);
}

std::string explainVerdict(const ComparedRun& trial, const std::vector<ComparedRun>& all) {
    switch (verdictOn(trial, all)) {
    case Verdict::Optimal: return say("Its solution is sure to be a best one.");
    case Verdict::OptimalByLuck:
        return say("It found a best solution this time, but it may not next time.");
    case Verdict::NotOptimal: return say("Another search found a better solution.");
    case Verdict::Unproven: return say("It found a solution, but there may be a better one.");
    default: return trial.outcome.reason;
    }
}

Table tabulate(const Puzzle& puzzle, const std::vector<ComparedRun>& trials) {
    Table table{columnsFor(puzzle)};
    std::map<std::string, Names> unsolved; // by reason
    const int decimals = decimalsOfCosts(trials);
    for (const ComparedRun& trial : trials) {
        table.rows.push_back(rowFor(puzzle, trial, verdictOn(puzzle, trial, trials), decimals));
        if (!trial.outcome.solved())
            unsolved[trial.outcome.reason].push_back(trial.entrant.title());
    }
    for (const auto& [reason, titles] : unsolved)
        table.notes.push_back(
            titles.size() == trials.size() ? reason : say("%1: %2", join(titles, "; "), reason));
    return table;
}

} // namespace statewalk
