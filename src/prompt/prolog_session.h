#pragma once

#include "prompt/interpreter.h"

#include <chrono>
#include <future>

namespace statewalk::prompt {

/// Runs an Interpreter on another thread, and remembers whether its program needs loading. The
/// functions that ask for work return at once, and news() brings the result.
class PrologSession {
public:
    /// What has happened since the last look.
    struct News {
        std::string output;
        std::optional<Turn> turn; ///< comes after all the output
    };

    explicit PrologSession(double seconds) : interpreter_(seconds) {}
    ~PrologSession();
    PrologSession(const PrologSession&) = delete;
    PrologSession& operator=(const PrologSession&) = delete;

    /// Chooses the program for the next load().
    void setProgram(prolog::Source program) { wanted_ = std::move(program); }
    [[nodiscard]] bool hasProgram() const { return wanted_ != prolog::Source{}; }
    [[nodiscard]] bool programChanged() const { return wanted_ != given_; }
    [[nodiscard]] bool needsLoading() const { return programChanged() || (lost_ && usable_); }
    /// The names that the user's predicates have taken.
    [[nodiscard]] const std::set<std::string>& defined() const { return defined_; }

    /// Ends the engine, and loads the program if there is one. Its directives are seen and heard
    /// only if `aloud`.
    void load(bool aloud);
    void ask(const std::string& query);
    void nextAnswer();
    void giveLine(const std::optional<std::string>& line);
    /// Gives up the work in hand. Returns whether that costs the engine.
    bool stop();

    [[nodiscard]] bool running() const { return work_ != nullptr; }
    News news(std::size_t mostBytes, std::chrono::milliseconds patience);

private:
    using Task = std::function<Turn(const Interpreter::Output&)>;

    /// What the two threads share of one task.
    struct Work {
        std::stop_source stop;
        std::mutex mutex;
        News news;
    };

    void start(Task task);
    void endEngine();

    prolog::Source wanted_;
    prolog::Source given_; ///< to the last load()
    bool usable_ = false;  ///< `given_` is a program, and has not failed to load
    bool loading_ = false;
    bool lost_ = false;
    std::set<std::string> defined_;
    Interpreter interpreter_; ///< only tasks use it, one after another
    std::shared_ptr<Work> work_;
    std::future<void> lastTask_;
};

} // namespace statewalk::prompt
