#pragma once

#include "search/core/node_table.h"

#include <optional>

namespace statewalk {

/// Gives each state a number, from 0, in the order in which the states are added. It is several
/// times faster to fill and to free than a standard map.
class StateIndex {
public:
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] State operator[](int number) const { return table_[number].state; }

    [[nodiscard]] std::optional<int> find(State state) const {
        const NodeId id = table_.find(state);
        return id == noNode ? std::nullopt : std::optional(static_cast<int>(id));
    }

    /// Returns a state's number. A state that is new is added, and gets the next number.
    int number(State state) {
        if (const auto known = find(state)) return *known;
        table_.add({.state = state});
        return size_++;
    }

private:
    NodeTable table_;
    int size_ = 0;
};

} // namespace statewalk
