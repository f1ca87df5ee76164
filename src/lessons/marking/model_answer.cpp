#include "lessons/marking/model_answer.h"

#include "text/input_error.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk {
namespace {

bool expandsOrEnds(const Trace& trace, const Trace::Visit& visit) {
    for (int cursor = visit.begins; cursor <= visit.ends; ++cursor)
        if (trace.at(cursor).event == Event::Expand || trace.at(cursor).event == Event::Found)
            return true;
    return false;
}

/// A budget stops a search just before an expansion. One that is stuck by itself stops after one.
bool wasCutShort(const Trace& trace) {
    const Event last = trace.at(trace.length()).event;
    return trace.capped() || (trace.outcome().status == Status::Limit &&
                              (last == Event::Take || last == Event::Test));
}

} // namespace

ModelAnswer modelAnswer(const PuzzlePtr& puzzle, const SearchConfig& search, std::size_t steps,
                        bool onlyExpansions, Budget budget) {
    // A search may be endless, so it gets a small budget first.
    const std::uint64_t most = std::min<std::uint64_t>(budget.nodes, Trace::defaultCap);
    for (std::uint64_t nodes = 200;; nodes *= 10) {
        budget.nodes = std::min(nodes, most);
        ModelAnswer model{Trace(puzzle, search.options(budget))};
        if (model.trace.order().empty() && !model.trace.outcome().solved())
            throw InputError(say("There is no search to trace. %1", model.trace.outcome().reason));
        for (const Trace::Visit& visit : model.trace.order())
            if (!onlyExpansions || expandsOrEnds(model.trace, visit)) model.steps.push_back(visit);
        model.complete = !wasCutShort(model.trace);
        if (model.complete || model.steps.size() > steps || budget.nodes == most) return model;
    }
}

} // namespace statewalk
