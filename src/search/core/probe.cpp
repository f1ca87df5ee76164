#include "search/core/probe.h"

#include "text/message.h"

#include <utility>

namespace statewalk {

Probe::Probe(Budget budget, std::function<void()> onProgress, Observer* observer)
    : budget_(std::move(budget)), onProgress_(std::move(onProgress)), observer_(observer) {}

double Probe::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

Checkpoint Probe::checkpoint() {
    return [this](std::uint64_t expanded, std::uint64_t generated) {
        if (generated > budget_.nodes - counters_.generated) stopAtNodeLimit();
        counters_.expanded += expanded;
        counters_.generated += generated;
        checkTime();
    };
}

void Probe::checkTime() {
    if (budget_.cancel.stop_requested()) throw SearchAborted{say("The search was cancelled.")};
    const double now = seconds();
    // Reading the clock costs more than a built-in puzzle's expansion, but a user's rules may be
    // slow.
    const bool quick = now - std::exchange(lastCheck_, now) < 0.01;
    betweenChecks_ = quick ? std::min<std::uint64_t>(2 * betweenChecks_, 512) : 1;
    nextCheck_ = counters_.expanded + betweenChecks_ - 1;
    if (now > budget_.seconds)
        throw SearchAborted{say("The search stopped at its time limit of %1 s.", budget_.seconds)};
    if (onProgress_ && now - lastProgress_ >= 0.1) {
        lastProgress_ = now;
        onProgress_();
    }
}

void Probe::stopAtNodeLimit() const {
    throw SearchAborted{
        say("The search stopped at its limit of %1 nodes.", writeCount(budget_.nodes))};
}

void Probe::stopAtMemoryLimit() const {
    throw SearchAborted{
        say("The search stopped at its memory limit of %1 MB.", budget_.bytes >> 20)};
}

} // namespace statewalk
