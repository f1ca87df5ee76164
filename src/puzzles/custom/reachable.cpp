#include "puzzles/custom/reachable.h"

#include "model/waiting.h"
#include "search/core/probe.h"

#include "prolog/faults.h"
#include <chrono>

namespace statewalk::custom {

Reachable::Reachable(Rules& rules, State start, Limit limit) : states{start} {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(limit.seconds);
    predecessors.try_emplace(start);
    std::vector<Step> steps;
    for (std::size_t next = 0; next < states.size(); ++next) {
        if (states.size() > limit.states || Clock::now() > deadline) return;
        try {
            rules.expand(std::span(states).subspan(next));
        } catch (const SearchAborted&) {
            if (CancelScope::current().stop_requested()) throw;
            return; // a search that stays clear of that limit can still succeed
        } catch (const prolog::FaultyProgram& error) {
            faults = error.faults();
            return;
        } catch (const prolog::Runaway& error) {
            faults = {{error.what()}};
            return;
        }
        const State state = states[next];
        rules.successors(state, steps);
        for (const Step& step : steps) {
            const auto [entry, isNew] = predecessors.try_emplace(step.state);
            if (isNew) states.push_back(step.state);
            entry->second.push_back({step.move, state, step.cost});
            costsAreEqual = costsAreEqual && step.cost == 1;
        }
    }
    complete = true;
}

Space::Space(std::shared_ptr<Rules> rules, State origin)
    : rules_(std::move(rules)),
      firstLook_(std::make_unique<Reachable>(*rules_, origin, Reachable::firstLook)) {}

const Reachable& Space::whole() const {
    if (firstLook_->complete) return *firstLook_;
    {
        const std::scoped_lock lock(mutex_);
        if (whole_ || !mayWait()) return whole_ ? *whole_ : *firstLook_;
    }
    auto explored = std::make_unique<Reachable>(*rules_, origin(), Reachable::wholeSpace);
    if (!explored->faults.empty()) throw prolog::FaultyProgram(explored->faults);
    const std::scoped_lock lock(mutex_);
    if (!whole_) whole_ = std::move(explored); // another thread may have been faster
    return *whole_;
}

} // namespace statewalk::custom
