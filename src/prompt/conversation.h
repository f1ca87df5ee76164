#pragma once

#include "prompt/animator.h"
#include "prompt/built_in_goals.h"
#include "prompt/host.h"
#include "prompt/program_screen.h"
#include "prompt/prolog_session.h"

namespace statewalk::prompt {

/// The `?-` prompt's dialogue with the user, handled a line at a time. If its host polls, it never
/// blocks.
class Conversation {
public:
    /// What the conversation is waiting for. It is Nothing before start() and after halt(). Solver
    /// stands for Prolog too, and Input is a line for the user's program to read.
    enum class Awaiting { Query, NextAnswer, NextMove, Solver, Nothing, Input };

    /// How much of a program's output is written in one go.
    static constexpr std::size_t bytesAtOnce = 32 << 10;

    explicit Conversation(Host host) : host_(std::move(host)), prolog_(host_.secondsForAnswer) {}
    ~Conversation() { search_.request_stop(); }
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// Chooses the program that queries ask. It is loaded by start(), or before the next query.
    void setProgram(prolog::Source program) { prolog_.setProgram(std::move(program)); }
    /// Whether the program has changed since it was loaded.
    [[nodiscard]] bool programChanged() const { return prolog_.programChanged(); }

    /// Whether the program had a mistake when it was last loaded, or could not be loaded at all.
    [[nodiscard]] bool programIsFaulty() const { return programIsFaulty_; }

    /// Prints the banner, or loads the program, and prompts. It may be called again, also after a
    /// halt.
    void start();

    [[nodiscard]] bool prologRuns() const { return prolog_.running(); }
    /// Writes what Prolog has done since the last call. See Host::polls.
    void poll(std::size_t mostBytes = bytesAtOnce);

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
    /// Call it only while awaiting() is Input. The line is on the screen already, and nothing
    /// stands for the end of the input.
    void giveLine(const std::optional<std::string>& line);

    /// Drops whatever is under way, and prompts again.
    void abandon();
    void halt();

private:
    void runQuery();
    bool runWithoutProlog(const Compound& call);
    void begin(const Animate& animate);
    void play(const PuzzlePtr& puzzle, const Outcome& outcome);
    /// Ends the query with these words, and prompts for the next.
    void conclude(std::string_view words);

    void awaitProlog();
    void hear(const PrologSession::News& news);
    void goOnAfterLoading(const Turn& turn);
    /// The bytes that make room for a message, when a program is cut off.
    std::string leavePicture();
    [[nodiscard]] std::string sayWhatIsLost() const;

    Host host_;
    PrologSession prolog_;
    ProgramScreen screen_;
    Awaiting awaiting_ = Awaiting::Nothing;
    std::string query_;
    std::unique_ptr<Animator> animator_;
    int movesDone_ = 0;
    bool programIsFaulty_ = false;
    std::stop_source search_;
};

} // namespace statewalk::prompt
