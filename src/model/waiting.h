#pragma once

#include <functional>
#include <stop_token>

// A puzzle that is written in Prolog must wait for another process. How a thread may wait is a fact
// about the thread, so it is kept here, and not passed through every function of a puzzle.
namespace statewalk {

/// While it lives, a puzzle that waits on this thread gives up when the token asks it to.
class CancelScope {
public:
    explicit CancelScope(std::stop_token cancel);
    ~CancelScope();
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;

    /// The token of this thread's innermost scope.
    static std::stop_token current();

private:
    std::stop_token cancel_;
    const std::stop_token* outer_;
};

using SlowWork = std::function<void()>;

/// While it lives, no puzzle waits on this thread, which is the window's. A puzzle answers with
/// what it knows, and gives the rest of the work to `runElsewhere`.
class NoWaitingScope {
public:
    explicit NoWaitingScope(std::function<void(SlowWork)> runElsewhere);
    ~NoWaitingScope();
    NoWaitingScope(const NoWaitingScope&) = delete;
    NoWaitingScope& operator=(const NoWaitingScope&) = delete;

private:
    std::function<void(SlowWork)> runElsewhere_;
    const std::function<void(SlowWork)>* outer_;
};

bool mayWait();

/// Hands work to another thread. Call it only where mayWait() is false.
void runElsewhere(SlowWork work);

} // namespace statewalk
