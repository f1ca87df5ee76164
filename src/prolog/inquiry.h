#pragma once

#include "model/state.h"
#include "prolog/program.h"

#include <map>
#include <span>

namespace statewalk::prolog {

/// Asks a program about states, many at a time. A subclass words the questions and keeps the
/// answers. Each kind of question has a number, its topic. Any thread may use it.
///
/// A question that has not been asked before goes to the engine, and may throw InputError or
/// SearchAborted. On a thread that may not wait, it is handed to another thread.
class Inquiry {
public:
    static constexpr std::size_t largestBatch = 256;

    virtual ~Inquiry() = default;

    [[nodiscard]] virtual const Program& program() const = 0;

    /// Learns the answer for the first state, and for as many others as is quick.
    void learn(std::size_t topic, std::span<const State> states);
    /// Learns in advance the answers that are still missing, as far as that is quick.
    void learnAhead(std::size_t topic, std::span<const State> states);

protected:
    mutable std::mutex mutex_; ///< never held while the engine works

private:
    using Question = std::pair<std::size_t, State>;

    /// Keeps this object alive for another thread.
    virtual std::shared_ptr<Inquiry> shared() = 0;
    /// The start of the request, as askAboutEach() takes it.
    [[nodiscard]] virtual std::string questionOn(std::size_t topic) const = 0;
    // The caller of these three holds the lock.
    [[nodiscard]] virtual std::string termFor(State state) const = 0;
    [[nodiscard]] virtual bool knows(std::size_t topic, State state) const = 0;
    virtual void note(std::size_t topic, State state, const Reply& answer) = 0;

    void ask(std::size_t topic, std::span<const State> states);
    void askElsewhere(Question question);
    void askWhatIsWanted();

    std::map<Question, std::exception_ptr> failures_;
    std::set<Question> wanted_; ///< by a thread that may not wait
};

} // namespace statewalk::prolog
