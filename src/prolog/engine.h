#pragma once

#include "prolog/record.h"
#include "text/input_error.h"

#include <condition_variable>
#include <functional>
#include <future>
#include <thread>

class QProcess;

namespace statewalk::prolog {

/// What one request may spend.
struct Limits {
    double seconds = 2;
    std::size_t bytes = std::size_t{32} << 20; ///< of the answer
};

/// The error for an engine that passed a limit or crashed. That engine is gone.
class Runaway : public InputError {
public:
    using InputError::InputError;
};

/// One SWI-Prolog, as a child process. Prolog's own limits miss some programs that run away, so
/// they are enforced from outside. Any thread may use an engine, but only one at a time.
class Engine {
public:
    using Listener = std::function<void(const Record&)>;

    /// Begins to start the process, and does not wait for it.
    Engine();
    /// An engine that also knows these files of engine/extras, which few requests need.
    explicit Engine(std::initializer_list<const char*> extras);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Sends a request, which ends with a full stop, and waits for the answer. A `listener` gets
    /// each record as it arrives, on another thread, and the reply is then empty. Throws
    /// EngineMissing, Runaway, or SearchAborted if this thread's CancelScope asks for that.
    Reply ask(const std::string& request, Limits limits = {}, const Listener& listener = {});

private:
    using Task = std::packaged_task<Reply(QProcess&)>;

    void own(const std::stop_token& stop);

    std::vector<std::string> extras_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    Task task_;
    std::exception_ptr failure_; ///< why the process did not start
    /// A QProcess belongs to one thread, so the engine has a thread of its own.
    std::jthread owner_{std::bind_front(&Engine::own, this)};
};

} // namespace statewalk::prolog
