#include "prolog/inquiry.h"

#include "model/waiting.h"
#include "prolog/batch.h"

#include <algorithm>
#include <utility>

namespace statewalk::prolog {

void Inquiry::learn(std::size_t topic, std::span<const State> states) {
    {
        const std::scoped_lock lock(mutex_);
        if (states.empty() || knows(topic, states.front())) return;
    }
    if (mayWait())
        ask(topic, states);
    else
        askElsewhere({topic, states.front()});
}

void Inquiry::learnAhead(std::size_t topic, std::span<const State> states) {
    std::vector<State> missing;
    {
        const std::scoped_lock lock(mutex_);
        std::ranges::copy_if(states, std::back_inserter(missing),
                             [&](State state) { return !knows(topic, state); });
    }
    for (std::size_t from = 0; from < missing.size(); from += largestBatch)
        learn(topic, std::span(missing).subspan(from));
}

void Inquiry::ask(std::size_t topic, std::span<const State> states) {
    // Starting a second engine pays only when many states are waiting.
    const int engines = states.size() > 10 * largestBatch ? 2 : 1;
    std::vector<State> asked;
    std::vector<std::string> texts;
    {
        const std::scoped_lock lock(mutex_);
        if (knows(topic, states.front())) return;
        if (const auto failed = failures_.find({topic, states.front()}); failed != failures_.end())
            std::rethrow_exception(failed->second);
        for (const State state : states.first(std::min(states.size(), engines * largestBatch)))
            if (!knows(topic, state)) texts.push_back(termFor(asked.emplace_back(state)));
    }
    std::size_t done = 0;
    try {
        const std::vector<Reply> answers = engines == 2
                                               ? askTwoEngines(program(), questionOn(topic), texts)
                                               : askAboutEach(program(), questionOn(topic), texts);
        const std::scoped_lock lock(mutex_);
        for (; done < answers.size(); ++done)
            note(topic, asked[done], answers[done]);
    } catch (...) {
        if (done > 0) return; // nobody needs that state yet
        const std::scoped_lock lock(mutex_);
        if (!CancelScope::current().stop_requested())
            failures_[{topic, asked.front()}] = std::current_exception();
        throw;
    }
}

/// One task fetches all that has been wanted by the time it runs.
void Inquiry::askElsewhere(Question question) {
    {
        const std::scoped_lock lock(mutex_);
        if (failures_.contains(question)) return;
        if (!wanted_.insert(question).second || wanted_.size() > 1) return;
    }
    runElsewhere([self = shared()] { self->askWhatIsWanted(); });
}

void Inquiry::askWhatIsWanted() {
    std::map<std::size_t, std::vector<State>> byTopic;
    {
        const std::scoped_lock lock(mutex_);
        for (const auto& [topic, state] : std::exchange(wanted_, {}))
            byTopic[topic].push_back(state);
    }
    for (const auto& [topic, states] : byTopic)
        for (std::span rest = states; !rest.empty(); rest = rest.subspan(1))
            ask(topic, rest);
}

} // namespace statewalk::prolog
