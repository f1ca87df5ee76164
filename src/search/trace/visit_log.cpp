#include "search/trace/visit_log.h"

namespace statewalk {

void VisitLog::notice(Event event, const Node& node) {
    if (keepsDistances_ && (event == Event::Start || event == Event::Add)) {
        const auto [place, isNew] = places_.try_emplace(node.state, distances_.size());
        if (isNew) distances_.push_back({node.state});
        Distance& best = distances_[place->second];
        if (!best.cost || cheaper(node.g, *best.cost))
            best = {node.state, node.g,
                    order_.empty() ? std::nullopt : std::optional(order_.back())};
    }
    const OrderRule::Change change = rule_.after(event, node);
    if (change == OrderRule::Change::AddNode) order_.push_back(node.state);
    if (change == OrderRule::Change::RemoveLast) order_.pop_back();
}

std::vector<Distance> VisitLog::distances(const Puzzle& puzzle) const {
    constexpr double mostToList = 5e6;
    std::vector<Distance> all = distances_;
    if (puzzle.statesHaveNames() && puzzle.stateCount() <= mostToList)
        puzzle.forEachState([&](State state) {
            if (!places_.contains(state)) all.push_back({state});
            return true;
        });
    return all;
}

} // namespace statewalk
