#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace statewalk {

/// Work on another thread. Starting it again, cancelling it or destroying it drops whatever
/// the earlier run still has to say, and never waits for that run.
class Job {
public:
    /// What to do on the GUI thread once the work is done.
    using Finish = std::function<void()>;
    /// Is told, on the GUI thread and in a sentence for the user, why the work ended early.
    using OnFailure = std::function<void(const QString& why)>;

    /// The worker's end of a job.
    class Worker {
    public:
        explicit Worker(std::stop_token stop, Job* job = nullptr)
            : job_(job), stop_(std::move(stop)) {}

        [[nodiscard]] const std::stop_token& stop() const { return stop_; }
        /// Runs `news` on the GUI thread, unless this run is stale by then.
        void post(std::function<void()> news) const;

    private:
        Job* job_; ///< used only on the GUI thread, and only while the run is not stale
        std::stop_token stop_;
    };

    /// Any exception from the work, or from what it posts, ends the run and calls `onFailure`.
    explicit Job(OnFailure onFailure) : onFailure_(std::move(onFailure)) {}
    /// A failure is only written on standard error.
    Job() : Job([](const QString& why) { qWarning("%s", qUtf8Printable(why)); }) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void start(std::function<Finish(const Worker&)> work);
    void cancel();
    [[nodiscard]] bool running() const { return running_; }

    /// For the end of the program. False if some work has still not stopped after that long, as
    /// when it is reading from a network share that is down.
    static bool waitForAll(int milliseconds);

private:
    OnFailure onFailure_;
    std::stop_source stop_;
    bool running_ = false;
};

/// A sentence for the user about the exception that is being handled. Call it in a catch block.
QString describeCurrentException();

} // namespace statewalk
