#include "analysis/heuristic_check.h"

#include "model/waiting.h"
#include "search/space/goal_distances.h"

namespace statewalk {
namespace {

using enum Column::Kind;
using Entry = GoalDistances::Entry;

/// Counts faults, and keeps the one that is easiest to see by hand.
template <class Fault>
struct Tally {
    Faults<Fault> faults;
    std::pair<double, double> obscurity;

    void add(const Entry& entry, const Fault& fault) {
        const std::pair itsObscurity(entry.cost, -fault.excess());
        if (faults.states++ > 0 && itsObscurity >= obscurity) return;
        faults.clearest = fault;
        obscurity = itsObscurity;
    }
};

std::optional<Inconsistency> steepestDrop(const Heuristic& heuristic, State state, double h,
                                          const std::vector<Step>& steps) {
    std::optional<Inconsistency> steepest;
    for (const Step& step : steps) {
        const Inconsistency drop{state, step, h, heuristic.estimate(step.state)};
        if (cheaper(step.cost + drop.hAfter, h) &&
            (!steepest || drop.excess() > steepest->excess()))
            steepest = drop;
    }
    return steepest;
}

HeuristicCheck check(const Puzzle& puzzle, const Heuristic& heuristic,
                     const std::vector<Entry>& entries, const Progress& progress) {
    HeuristicCheck result{.heuristic = heuristic.name};
    Tally<Overestimate> overestimates;
    Tally<Inconsistency> steepDrops;
    const double solvable = std::ranges::count_if(entries, &Entry::reachesGoal);
    std::vector<Step> steps;
    for (const Entry& entry : entries) {
        progress.tick(result.states++, entries.size());
        const double h = heuristic.estimate(entry.state);
        puzzle.successors(entry.state, steps);
        if (const auto drop = steepestDrop(heuristic, entry.state, h, steps))
            steepDrops.add(entry, *drop);
        if (!entry.reachesGoal()) continue; // no estimate is too high for a dead end
        if (cheaper(entry.cost, h)) overestimates.add(entry, {entry.state, h, entry.cost});
        result.meanH += h / solvable;
        result.meanTrueCost += entry.cost / solvable;
    }
    result.overestimates = overestimates.faults;
    result.steepDrops = steepDrops.faults;
    return result;
}

std::vector<Column> columns() {
    return {{"heuristic", say("Heuristic"), Words},
            {"admissible", say("Admissible?"), Words,
             say("The estimate is never more than the true cost of reaching the goal.")},
            {"consistent", say("Consistent?"), Words,
             say("No move makes the estimate fall by more than the move costs.")},
            {"overestimates", say("Too high"), Numbers,
             say("How many states have an estimate that is too high.")},
            {"steep_drops", say("Falls too fast"), Numbers,
             say("How many states have a move on which the estimate falls too fast.")},
            {"states", say("States"), Numbers, say("How many states were checked.")},
            {"mean_h", say("Average"), Numbers,
             say("The average estimate. The nearer to the true average, the better.")},
            {"mean_true_cost", say("True average"), Numbers,
             say("The average cost of a best solution.")},
            {"overestimated_state"},
            {"steep_drop_state"},
            {"steep_drop_move"}};
}

} // namespace

void checkHeuristics(const Puzzle& puzzle, const std::vector<Heuristic>& heuristics,
                     const Progress& progress,
                     const std::function<void(const HeuristicCheck&)>& onCheck) {
    const CancelScope scope(progress.cancel);
    const double share = 1.0 / (heuristics.size() + 1);
    const GoalDistances distances(puzzle, progress.part(0, share));
    double done = share;
    for (const Heuristic& heuristic : heuristics) {
        const double prepared = done + (heuristic.prepare ? 0.9 * share : 0);
        distances.prepare(heuristic, progress.part(done, prepared));
        onCheck(
            check(puzzle, heuristic, distances.entries(), progress.part(prepared, done + share)));
        done += share;
    }
}

std::string describe(const Overestimate& fault, const Puzzle& puzzle) {
    const int decimals = decimalsToTellApart({fault.h, fault.trueCost});
    return say("At %1, the estimate is %2, but the goal can be reached for a cost of %3.",
               puzzle.writeState(fault.state), writeFigure(fault.h, decimals),
               writeFigure(fault.trueCost, decimals));
}

std::string describe(const Inconsistency& fault, const Puzzle& puzzle) {
    // One more, since the reader will subtract two rounded numbers.
    const int decimals =
        decimalsToTellApart({fault.h, fault.hAfter + fault.step.cost}, usualDecimals - 1) + 1;
    return say("At %1, the move “%2” costs %3, but the estimate falls from %4 to %5.",
               puzzle.writeState(fault.state), puzzle.describeMove(fault.state, fault.step.move),
               writeFigure(fault.step.cost, decimals), writeFigure(fault.h, decimals),
               writeFigure(fault.hAfter, decimals));
}

Table tabulate(const Puzzle& puzzle, const std::vector<HeuristicCheck>& checks) {
    std::vector<double> means;
    for (const HeuristicCheck& result : checks)
        means.insert(means.end(), {result.meanH, result.meanTrueCost});
    const int decimals = decimalsToTellApart(means, 2);
    Table table{columns()};
    for (const HeuristicCheck& result : checks) {
        const auto& over = result.overestimates.clearest;
        const auto& drop = result.steepDrops.clearest;
        table.rows.push_back(
            {Cell::words(result.heuristic), Cell::yesOrNo(result.admissible()),
             Cell::yesOrNo(result.consistent()), Cell::count(result.overestimates.states),
             Cell::count(result.steepDrops.states), Cell::count(result.states),
             Cell::decimal(result.meanH, decimals), Cell::decimal(result.meanTrueCost, decimals),
             Cell::words(over ? puzzle.writeState(over->state) : ""),
             Cell::words(drop ? puzzle.writeState(drop->state) : ""),
             Cell::words(drop ? puzzle.writeMove(drop->step.move) : "")});
        if (over)
            table.notes.push_back(
                say("%1 is not admissible. %2", result.heuristic, describe(*over, puzzle)));
        if (drop)
            table.notes.push_back(
                say("%1 is not consistent. %2", result.heuristic, describe(*drop, puzzle)));
    }
    return table;
}

} // namespace statewalk
