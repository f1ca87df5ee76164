#pragma once

#include "model/prompt_goal.h"
#include "prolog/record.h"

#include <map>

namespace statewalk::prompt {

/// Answers the engine when a query calls a goal that Statewalk supplies: a puzzle's relation, such
/// as hanoi_state, or the solve/2 that Fisher's animator lacks. The other end is prompt.pl.
class SuppliedFacts {
public:
    using Explain = std::function<void(const std::string& sentences)>;

    /// The reply to a "call" or a "more_facts" record. `explain` is told why a board has no
    /// solution. Throws InputError.
    std::string reply(const prolog::Record& record, double seconds, const Explain& explain);

private:
    /// A call that may have more facts.
    struct OpenCall {
        Arguments arguments;
        std::vector<bool> known;
        Facts facts;
    };

    std::string nextBatch(int number);

    std::map<int, OpenCall> open_;
    int calls_ = 0;
};

} // namespace statewalk::prompt
