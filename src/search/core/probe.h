#pragma once

#include "model/domain_solver.h"
#include "search/core/budget.h"
#include "search/core/event.h"
#include "search/core/outcome.h"

#include <algorithm>
#include <chrono>
#include <functional>

namespace statewalk {

/// The exception that ends a search early, so that an algorithm need not keep checking its budget.
struct SearchAborted {
    std::string reason;
};

/// What an algorithm reports to: it keeps the counts, passes events on, and holds the search to its
/// budget.
class Probe {
public:
    Probe(Budget budget, std::function<void()> onProgress, Observer* observer = nullptr);

    void note(Event event, const Node& node) {
        if (observer_) observer_->notice(event, node);
    }

    /// Counts one expansion and its successors. Throws SearchAborted when the budget is spent.
    void countExpansion(std::size_t successors) {
        if (counters_.generated + successors > budget_.nodes) stopAtNodeLimit();
        counters_.generated += successors;
        if (counters_.expanded++ >= nextCheck_) checkTime();
    }

    /// A callback through which a puzzle's own solver reports many expansions at once.
    [[nodiscard]] Checkpoint checkpoint();

    /// Records the frontier's size. Throws SearchAborted if the search holds too much memory.
    void measure(std::size_t frontier, std::size_t bytes) {
        counters_.largestFrontier = std::max<std::uint64_t>(counters_.largestFrontier, frontier);
        if (bytes > budget_.bytes) stopAtMemoryLimit();
    }

    /// Records that no solution costs less than `bound`. It is ignored after trustProofs(false).
    void prove(double bound) {
        if (trusting_) lowerBound_ = std::max(lowerBound_, bound);
    }
    void trustProofs(bool trusting) { trusting_ = trusting; }

    [[nodiscard]] const Counters& counters() const { return counters_; }
    [[nodiscard]] double lowerBound() const { return lowerBound_; }
    [[nodiscard]] double seconds() const;

private:
    void checkTime();
    [[noreturn]] void stopAtNodeLimit() const;
    [[noreturn]] void stopAtMemoryLimit() const;

    Budget budget_;
    std::function<void()> onProgress_;
    Observer* observer_;
    bool trusting_ = true;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double lastProgress_ = 0;
    double lastCheck_ = 0;
    std::uint64_t nextCheck_ = 0; ///< the count of expansions at which to look at the clock again
    std::uint64_t betweenChecks_ = 1;
    Counters counters_;
    double lowerBound_ = 0;
};

} // namespace statewalk
