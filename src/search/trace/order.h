#pragma once

#include "search/core/event.h"

namespace statewalk {

/// Works out, event by event, the order in which a search takes nodes from the frontier: the list
/// that an exam asks for. The goal is last, even if it is found on being generated. A node that is
/// dropped without being looked at is left out.
class OrderRule {
public:
    /// What an event does to the list.
    enum class Change { None, AddNode, RemoveLast };

    Change after(Event event, const Node& node);

private:
    NodeId taken_ = noNode;
    bool lookedAt_ = false;
    bool twoHalves_ = false;
};

} // namespace statewalk
