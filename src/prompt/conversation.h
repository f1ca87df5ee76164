#pragma once

#include "prompt/animator.h"
#include "prompt/goals.h"
#include "prompt/host.h"

namespace statewalk::prompt {

/// The `?-` prompt's dialogue with the user, handled a line at a time. It never blocks.
class Conversation {
public:
    /// What the conversation is waiting for. It is Nothing before start() and after halt().
    enum class Awaiting { Query, NextAnswer, NextMove, Solver, Nothing };

    explicit Conversation(Host host) : host_(std::move(host)) {}
    ~Conversation() { search_.request_stop(); }
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// Prints the banner and the first prompt. It may be called again, also after a halt.
    void start();

    [[nodiscard]] Awaiting awaiting() const { return awaiting_; }
    [[nodiscard]] bool inMidQuery() const { return !query_.empty(); }
    /// What stands in front of the line being typed.
    [[nodiscard]] std::string_view promptText() const { return inMidQuery() ? "|    " : "?- "; }

    /// A line from a pipe, where nobody has echoed it. Ignored while the solver runs.
    void readLine(std::string_view line);
    /// The pipe has ended: finishes what is under way, and halts.
    void endInput();

    // Call each of these only while awaiting() is Query, NextAnswer or NextMove respectively.
    void addToQuery(std::string_view line);
    void nextAnswer();
    void nextMove();

    /// Drops whatever is under way, and prompts again.
    void abandon();
    void halt();

private:
    void runQuery();
    void begin(const Animate& animate);
    void begin(Answers& answers);
    void begin(Help);
    void begin(Halt) { halt(); }
    void showAnswer();
    void play(const PuzzlePtr& puzzle, const Outcome& outcome);
    /// Ends the query with these words, and prompts for the next.
    void conclude(std::string_view words);

    Host host_;
    Awaiting awaiting_ = Awaiting::Nothing;
    std::string query_;
    std::unique_ptr<Answers> answers_;
    std::unique_ptr<Animator> animator_;
    int movesDone_ = 0;
    std::stop_source search_;
};

} // namespace statewalk::prompt
