#include "model/explored_space.h"

#include <algorithm>

namespace statewalk {

ExploredSpace::Cache& ExploredSpace::Cache::operator=(const Cache& other) {
    if (this != &other) space_.reset();
    return *this;
}

const ExploredSpace& ExploredSpace::Cache::of(const SearchProblem& problem) const {
    const std::scoped_lock lock(mutex_);
    if (!space_) space_ = std::make_unique<ExploredSpace>(problem);
    return *space_;
}

ExploredSpace::ExploredSpace(const SearchProblem& problem) : states{problem.start()} {
    predecessors.try_emplace(problem.start());
    std::vector<Step> steps;
    for (std::size_t next = 0; next < states.size() && complete; ++next) {
        const State state = states[next];
        problem.successors(state, steps);
        movesAscend = movesAscend && std::ranges::is_sorted(steps, {}, &Step::move);
        for (const Step& step : steps) {
            const auto [entry, isNew] = predecessors.try_emplace(step.state);
            if (isNew) states.push_back(step.state);
            entry->second.push_back({step.move, state, step.cost});
            moves.insert(step.move);
        }
        complete = states.size() <= mostStates;
    }
}

} // namespace statewalk
