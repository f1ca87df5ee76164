#pragma once

#include "model/puzzle.h"
#include "search/trace/order.h"

#include <unordered_map>

namespace statewalk {

/// The cheapest way to a state that a search has found.
struct Distance {
    State state;
    std::optional<double> cost;    ///< empty if the search never reached the state
    std::optional<State> previous; ///< the state before it on that way
};

/// Listens to a search of any length, and keeps only its order and, if asked, its distances.
class VisitLog : public Observer {
public:
    explicit VisitLog(bool keepsDistances) : keepsDistances_(keepsDistances) {}

    void notice(Event event, const Node& node) override;

    [[nodiscard]] const std::vector<State>& order() const { return order_; }
    /// The states in the order in which they were first reached. On a map, those that were never
    /// reached follow.
    [[nodiscard]] std::vector<Distance> distances(const Puzzle& puzzle) const;

private:
    bool keepsDistances_;
    OrderRule rule_;
    std::vector<State> order_;
    std::vector<Distance> distances_;
    std::unordered_map<State, std::size_t> places_; ///< in `distances_`
};

} // namespace statewalk
