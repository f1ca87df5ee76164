#include "search/solve.h"

#include "model/waiting.h"
#include "search/algorithms/catalog.h"
#include "search/core/written_by_user.h"
#include "text/message.h"
#include "text/strings.h"

#include <thread>

namespace statewalk {
namespace {

/// The beam width for a first answer. It finds a fair solution of a 5x5 board very quickly.
constexpr int draftBeamWidth = 300;

/// One call of solve(): it runs one method or several, and keeps the best that they find.
class Solver {
public:
    Solver(const SearchProblem& problem, const DomainSolver& domain, const Solvability& solvability,
           const SolveOptions& options)
        : problem_(problem), domain_(domain), solvability_(solvability), options_(options),
          probe_(options.budget, [this] { reportProgress(); }, options.observer) {}

    Outcome solve() {
        const CancelScope scope(options_.budget.cancel);
        const bool automatic = lowerCase(options_.algorithm) == "auto";
        const Algorithm* named = automatic ? nullptr : &findAlgorithm(options_.algorithm);
        const Heuristic heuristic = automatic ? problem_.heuristic(options_.heuristic)
                                              : heuristicFor(*named, problem_, options_.heuristic);
        best_.algorithm = automatic ? "auto" : named->name;

        const SearchRules rules = automatic ? SearchRules() : named->inForce(options_.rules);
        if (const auto obstacle = rules.ignoresGoal ? std::nullopt : solvability_.obstacle()) {
            best_.status = Status::Unreachable;
            best_.reason = obstacle->reason();
        } else if (automatic && !options_.heuristic.empty() && isWrittenByUser(heuristic)) {
            run(findAlgorithm("astar"), heuristic, {}); // a puzzle's own methods would not use it
        } else if (automatic) {
            solveAutomatically();
        } else {
            run(named->under(rules), heuristic, rules);
        }
        if (best_.path.length() > longestSolution) refuseToList(best_.path.length());
        return soFar();
    }

private:
    /// First an answer, and then the proof that it, or a better one, is shortest.
    void solveAutomatically() {
        const PreferredSearch preferred = domain_.preferredSearch();
        const Heuristic heuristic = problem_.heuristic(
            options_.heuristic.empty() ? preferred.heuristic : options_.heuristic);
        const auto estimateStart = [&] { probe_.prove(heuristic.estimate(problem_.start())); };
        if (heuristic.admissible && !withinBudget(estimateStart)) return;

        std::optional<DirectSolution> direct;
        if (!withinBudget([&] { direct = domain_.recipe(probe_.checkpoint()); })) return;
        if (direct) {
            best_.algorithm = direct->method;
            if (direct->impossible) return reportNoWay();
            if (direct->unlistedLength > 0) {
                probe_.prove(direct->unlistedLength);
                return refuseToList(direct->unlistedLength);
            }
            accept(std::move(direct->path), direct->shortest);
            if (direct->shortest || direct->beyondProof) return;
            reportProgress();
        }
        // Whoever names a heuristic wants to see it at work.
        const bool freeToChoose =
            options_.heuristic.empty() || heuristic.name == preferred.proofHeuristic;
        if (freeToChoose && tryOwnProof()) return;
        if (preferred.slow && !best_.solved()) {
            run(findAlgorithm("beam"), heuristic, {.beamWidth = draftBeamWidth});
            reportProgress();
        }
        const Algorithm& prover = findAlgorithm(preferred.algorithm);
        run(prover, prover.usesHeuristic ? heuristic : zeroHeuristic(), {});
    }

    /// Runs the puzzle's own optimal search. Returns false if the puzzle has none.
    bool tryOwnProof() {
        const int cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        const int allowed = options_.budget.threads;
        const SolverContext context{.checkpoint = probe_.checkpoint(),
                                    .prove = [this](double bound) { probe_.prove(bound); },
                                    .offer =
                                        [this](Path path) {
                                            best_.algorithm = "beam";
                                            accept(std::move(path), false);
                                            reportProgress();
                                        },
                                    .threads = allowed > 0 ? allowed : cores,
                                    .bytes = options_.budget.bytes};
        std::optional<DirectSolution> proof;
        if (!withinBudget([&] { proof = domain_.proof(context); })) return true;
        if (!proof) return false;
        best_.algorithm = proof->method;
        best_.heuristic = proof->heuristic;
        accept(std::move(proof->path), proof->shortest);
        return true;
    }

    void run(const Algorithm& algorithm, const Heuristic& heuristic, const SearchRules& rules) {
        const auto takeCredit = [&] {
            best_.algorithm = algorithm.name;
            best_.heuristic = algorithm.usesHeuristic ? heuristic.name : "";
        };
        if (!best_.solved()) takeCredit();
        const bool guaranteed = algorithm.guarantees(problem_, heuristic, rules);
        probe_.trustProofs(guaranteed);
        withinBudget([&] {
            const Answer answer = algorithm.run({.puzzle = problem_,
                                                 .estimate = heuristic.estimate,
                                                 .rules = rules,
                                                 .probe = probe_,
                                                 .prepareEstimates = heuristic.prepare});
            takeCredit();
            if (answer)
                accept(problem_.follow(*answer), guaranteed);
            else if (rules.ignoresGoal)
                reportExplored(guaranteed);
            else
                reportNoWay();
        });
        if (best_.solved() && best_.reason.empty() && isWrittenByUser(heuristic) &&
            !heuristic.admissible && algorithm.guarantee == Guarantee::IfAdmissible)
            best_.reason = say("%1: %2", heuristic.name, heuristic.description);
    }

    /// Runs the work. Returns false, and records the reason, if the search was aborted.
    bool withinBudget(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const SearchAborted& stop) {
            best_.reason = stop.reason;
        } catch (const std::bad_alloc&) {
            best_.reason = say("The search stopped because the computer has no more memory.");
        }
        return false;
    }

    void reportNoWay() {
        best_.status = Status::Unreachable;
        best_.reason =
            say("The search tried every state that it could reach, and none of them is the goal.");
    }

    void reportExplored(bool guaranteed) {
        best_.status = Status::Explored;
        best_.optimal = guaranteed;
        best_.reason = say("The search has visited every state that the start leads to.");
    }

    void accept(Path path, bool guaranteed) {
        best_.status = Status::Solved;
        best_.reason.clear();
        best_.optimal = guaranteed;
        best_.path = std::move(path);
    }

    void refuseToList(double length) {
        best_.status = Status::Limit;
        best_.reason = say("The solution has %1 moves. One of over %2 is not listed.",
                           writeCount(length), writeCount(longestSolution));
        best_.path = {};
        best_.optimal = false;
    }

    Outcome soFar() const {
        Outcome outcome = best_;
        outcome.counters = probe_.counters();
        outcome.seconds = probe_.seconds();
        outcome.lowerBound = best_.optimal ? best_.path.cost() : probe_.lowerBound();
        return outcome;
    }

    void reportProgress() const {
        if (options_.onProgress) options_.onProgress(soFar());
    }

    const SearchProblem& problem_;
    const DomainSolver& domain_;
    const Solvability& solvability_;
    const SolveOptions& options_;
    Probe probe_;
    Outcome best_;
};

} // namespace

Outcome solve(const Puzzle& puzzle, const SolveOptions& options) {
    return Solver(puzzle, puzzle, puzzle, options).solve();
}

Outcome solveProblem(const SearchProblem& problem, const SolveOptions& options) {
    return Solver(problem, DomainSolver(), Solvability(), options).solve();
}

} // namespace statewalk
