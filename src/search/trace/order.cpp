#include "search/trace/order.h"

namespace statewalk {

OrderRule::Change OrderRule::after(Event event, const Node& node) {
    twoHalves_ = twoHalves_ || node.backward;
    switch (event) {
    case Event::Take:
        taken_ = node.id;
        lookedAt_ = false;
        return Change::AddNode;
    case Event::Test:
    case Event::Expand: lookedAt_ = true; return Change::None;
    case Event::Drop: return node.id == taken_ && !lookedAt_ ? Change::RemoveLast : Change::None;
    case Event::Found: return node.id == taken_ || twoHalves_ ? Change::None : Change::AddNode;
    default: return Change::None;
    }
}

} // namespace statewalk
