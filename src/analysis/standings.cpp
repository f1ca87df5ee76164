#include "analysis/standings.h"

#include "model/stage.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <cmath>

namespace statewalk {
namespace {

double workOf(const ComparedRun& run) {
    return static_cast<double>(run.outcome.counters.expanded);
}

double costOf(const ComparedRun& run) {
    return run.outcome.path.cost();
}

bool beats(const ComparedRun& one, const ComparedRun& other) {
    if (!one.outcome.solved() || !other.outcome.solved()) return one.outcome.solved();
    if (cheaper(costOf(other), costOf(one))) return false;
    return cheaper(costOf(one), costOf(other)) || workOf(one) < workOf(other);
}

bool hasRoutes(const Puzzle& puzzle) {
    return puzzle.stage()->showsEveryState();
}

/// Words the result of a comparison that has a winner.
class Announcer {
public:
    Announcer(const Puzzle& puzzle, const std::vector<ComparedRun>& runs,
              const Standings& standings)
        : puzzle_(puzzle), runs_(runs), standings_(standings),
          winner_(runs[standings.winners.front()]),
          verdict_(standings.verdicts[standings.winners.front()]) {
        configs_.reserve(runs.size());
        for (const ComparedRun& run : runs)
            configs_.push_back(run.entrant);
    }

    [[nodiscard]] Announcement announce() const {
        if (winner_.outcome.path.length() == 0)
            return {say("The start is already the goal."), say("There is nothing to search for.")};
        const bool tied = standings_.winners.size() > 1;
        Names details = tied ? detailsOfTie() : Names{margin()};
        if (!tied && verdict_ == Verdict::OptimalByLuck)
            details.push_back(say("The winner was lucky: it does not always find the best."));
        details.push_back(quickerButWorse());
        std::erase(details, "");
        return {tied ? headlineOfTie() : headline(), join(details, " ")};
    }

private:
    [[nodiscard]] std::string nameOf(const ComparedRun& run) const {
        return nameAmong(run.entrant, configs_);
    }

    [[nodiscard]] std::string headline() const {
        const std::string name = nameOf(winner_);
        const bool route = hasRoutes(puzzle_);
        if (puzzle_.allSolutionsAreBest())
            return say("%1 wins! It found a solution with the least work.", name);
        if (verdict_ == Verdict::NotOptimal)
            return route ? say("%1 wins, but no search here found the best route.", name)
                         : say("%1 wins, but no search here found the best solution.", name);
        if (verdict_ == Verdict::Unproven)
            return route ? say("%1 wins, but there may be a better route.", name)
                         : say("%1 wins, but there may be a better solution.", name);
        return route ? say("%1 wins! It found the best route with the least work.", name)
                     : say("%1 wins! It found the best solution with the least work.", name);
    }

    [[nodiscard]] std::string headlineOfTie() const {
        if (standings_.winners.size() > 2)
            return say("It is a tie between %1 searches.", writeCount(standings_.winners.size()));
        return say("It is a tie between %1 and %2.", nameOf(winner_),
                   nameOf(runs_[standings_.winners.back()]));
    }

    [[nodiscard]] Names detailsOfTie() const {
        return {say("Each explored %1.", sayStates(workOf(winner_))),
                verdict_ == Verdict::NotOptimal ? say("A better solution exists.")
                : verdict_ == Verdict::Unproven ? say("There may be a better solution.")
                                                : say("Each found a best solution.")};
    }

    /// Sets the winner's work against that of the best search that needed more.
    [[nodiscard]] std::string margin() const {
        const ComparedRun* next = nullptr;
        for (const ComparedRun& run : runs_)
            if (run.outcome.solved() && workOf(run) > workOf(winner_) &&
                (!next || beats(run, *next)))
                next = &run;
        const std::string work = sayStates(workOf(winner_));
        if (!next) return say("It explored %1.", work);
        const double times = workOf(*next) / std::max(1.0, workOf(winner_));
        if (times < 3)
            return say("It explored %1, and %2 needed %3.", work, nameOf(*next),
                       writeCount(workOf(*next)));
        return say("It explored %1. %2 needed about %3 times as many.", work, nameOf(*next),
                   writeCount(std::round(times)));
    }

    /// Explains why the first search to finish has not won.
    [[nodiscard]] std::string quickerButWorse() const {
        const ComparedRun* first = nullptr;
        for (const ComparedRun& run : runs_)
            if (run.outcome.solved() && cheaper(costOf(winner_), costOf(run)) &&
                workOf(run) <= workOf(first ? *first : winner_))
                first = &run;
        if (!first) return {};
        const std::string worse = writeFigure(costOf(*first), standings_.decimals);
        const std::string better = writeFigure(costOf(winner_), standings_.decimals);
        if (workOf(*first) == workOf(winner_))
            return say("%1 was just as quick, but its answer is worse.", nameOf(*first));
        return puzzle_.costsAreEqual()
                   ? say("%1 was quicker, but its answer has %2 moves instead of %3.",
                         nameOf(*first), writeCount(costOf(*first)), writeCount(costOf(winner_)))
                   : say("%1 was quicker, but its answer costs %2 instead of %3.", nameOf(*first),
                         worse, better);
    }

    const Puzzle& puzzle_;
    const std::vector<ComparedRun>& runs_;
    const Standings& standings_;
    const ComparedRun& winner_;
    Verdict verdict_;
    std::vector<SearchConfig> configs_;
};

} // namespace

bool Standings::won(std::size_t run) const {
    return std::ranges::count(winners, run) > 0;
}

Standings judge(const Puzzle& puzzle, const std::vector<ComparedRun>& runs,
                const Outcome& referee) {
    std::vector<ComparedRun> evidence = runs;
    evidence.push_back({{}, referee});
    Standings standings;
    std::vector<double> costs;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        standings.verdicts.push_back(verdictOn(puzzle, runs[i], evidence));
        if (!runs[i].outcome.solved()) continue;
        costs.push_back(costOf(runs[i]));
        const auto beatsIt = [&](const ComparedRun& other) { return beats(other, runs[i]); };
        if (std::ranges::none_of(runs, beatsIt)) standings.winners.push_back(i);
    }
    standings.decimals = decimalsToTellApart(costs);
    return standings;
}

Announcement announce(const Puzzle& puzzle, const std::vector<ComparedRun>& runs,
                      const Standings& standings) {
    if (!standings.winners.empty()) return Announcer(puzzle, runs, standings).announce();
    for (const ComparedRun& run : runs)
        if (run.outcome.status == Status::Unreachable) {
            const auto obstacle = puzzle.obstacle();
            return {say("Nobody can win, because there is no solution."),
                    obstacle ? obstacle->why : run.outcome.reason};
        }
    return {say("Nobody wins, because every search gave up."),
            say("Try other searches, or an easier puzzle.")};
}

std::string askWhoWins(const Puzzle& puzzle) {
    if (puzzle.allSolutionsAreBest())
        return say("Which search will find a solution with the least work?");
    return hasRoutes(puzzle) ? say("Which search will find the best route with the least work?")
                             : say("Which search will find the best solution with the least work?");
}

std::string sayResult(const Puzzle& puzzle, const Outcome& outcome, Verdict verdict, int decimals) {
    if (verdict == Verdict::NoSolution)
        return outcome.counters.expanded == 0 ? say("There is no solution to look for.")
                                              : say("It tried everything. There is no solution.");
    if (verdict == Verdict::StoppedShort) return say("It gave up. %1", outcome.reason);
    if (puzzle.allSolutionsAreBest()) return say("It found a solution.");
    const std::string cost = puzzle.costsAreEqual()
                                 ? sayMoves(outcome.path.length())
                                 : say("Cost %1", writeFigure(outcome.path.cost(), decimals));
    if (verdict == Verdict::NotOptimal) return say("%1: not the best", cost);
    return verdict == Verdict::Unproven ? say("%1: maybe not the best", cost)
                                        : say("%1: the best", cost);
}

std::string sayStates(double count) {
    return count == 1 ? say("1 state") : say("%1 states", writeCount(count));
}

} // namespace statewalk
