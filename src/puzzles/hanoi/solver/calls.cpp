#include "puzzles/hanoi/solver/calls.h"

namespace statewalk::hanoi {

std::vector<Call> callsUnderWay(Call whole, State state) {
    // Each call's largest ring moves just once, so its peg tells which half of the call this is.
    std::vector<Call> calls;
    for (Call call = whole; call.rings > 0;) {
        const int peg = pegOf(state, call.rings);
        if (peg == call.spare()) return {};
        call.part = peg == call.from ? Call::ClearTheWay : Call::StackOnTop;
        calls.push_back(call);
        call = peg == call.from ? Call{call.rings - 1, call.from, call.spare()}
                                : Call{call.rings - 1, call.spare(), call.to};
    }
    // The innermost calls may have finished. The next move belongs to the first that has not.
    while (!calls.empty() && calls.back().part == Call::StackOnTop)
        calls.pop_back();
    if (calls.empty()) return {{whole.rings, whole.from, whole.to, Call::Done}};
    calls.back().part = Call::MoveLargest;
    return calls;
}

} // namespace statewalk::hanoi
