#pragma once

#include "search/core/duplicate_rule.h"
#include "search/core/frontier.h"

#include <unordered_set>

namespace statewalk {

/// Applies a DuplicateRule to one search's frontier.
class DuplicateCheck {
public:
    DuplicateCheck(DuplicateRule rule, Frontier& frontier) : rule_(rule), frontier_(frontier) {}

    /// Whether a successor may be added. If it replaces an old entry, that leaves the frontier.
    bool admits(const Node& child) {
        if (rule_.revisit == Revisit::Always) return true;
        const NodeId known = frontier_.seen().find(child.state);
        if (known == noNode) return true;
        const NodeTable::Entry& old = frontier_.seen()[known];
        const bool waiting = old.place == NodeTable::Waiting;
        switch (rule_.revisit) {
        case Revisit::OffOwnPath: return !frontier_.seen().pathVisits(child.parent, child.state);
        case Revisit::UntilExpanded: return waiting && replace(known);
        case Revisit::IfCheaper: return cheaper(child.g, old.g) && replace(known);
        case Revisit::IfCheaperAndWaiting:
            return waiting && cheaper(child.g, old.g) && replace(known);
        case Revisit::AgainIfCheaper: return cheaper(child.g, old.g);
        default: return false;
        }
    }

    /// Drops the node that would leave next, if the rule forbids expanding it. Says whether it did.
    bool dropsNext() {
        if (!rule_.dropsExpanded) return false;
        const Node next = frontier_.peek();
        if (!closed_.contains(next.state)) return false;
        frontier_.withdraw(next.id, Event::Discard);
        return true;
    }

    void noteExpanded(State state) {
        if (rule_.dropsExpanded) closed_.insert(state);
    }

    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t bytesPerState = 64;
        return closed_.size() * bytesPerState;
    }

private:
    bool replace(NodeId old) {
        frontier_.withdraw(old);
        return true;
    }

    DuplicateRule rule_;
    Frontier& frontier_;
    std::unordered_set<State> closed_;
};

} // namespace statewalk
