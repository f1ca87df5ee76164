#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace statewalk {

/// Runs work on another thread. Restarting, cancelling or destroying a job drops any further
/// results of the earlier run, and never waits for that run.
class Job {
public:
    /// What to do on the GUI thread once the work is done.
    using Finish = std::function<void()>;
    /// A function that is called on the GUI thread if the work fails. `why` is a sentence for the
    /// user.
    using OnFailure = std::function<void(const QString& why)>;

    /// What the running work uses to check for cancellation and to report to the GUI thread.
    class Worker {
    public:
        explicit Worker(std::stop_token stop, Job* job = nullptr)
            : job_(job), stop_(std::move(stop)) {}

        [[nodiscard]] const std::stop_token& stop() const { return stop_; }
        /// Runs `news` on the GUI thread, unless this run has been cancelled or replaced by then.
        void post(std::function<void()> news) const;

    private:
        Job* job_; ///< used only on the GUI thread, and only while this run is current
        std::stop_token stop_;
    };

    /// Any exception from the work, or from what it posts, ends the run and calls `onFailure`.
    explicit Job(OnFailure onFailure) : onFailure_(std::move(onFailure)) {}
    /// Makes a job that only writes its failures to standard error.
    Job() : Job([](const QString& why) { qWarning("%s", qUtf8Printable(why)); }) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void start(std::function<Finish(const Worker&)> work);
    void cancel();
    [[nodiscard]] bool running() const { return running_; }

    /// Waits for all jobs at the end of the program. Returns false if some work is still running
    /// after that time, for example because it reads from a network share that is down.
    static bool waitForAll(int milliseconds);

private:
    OnFailure onFailure_;
    std::stop_source stop_;
    bool running_ = false;
};

/// A sentence for the user about the exception that is being handled. Call it in a catch block.
QString describeCurrentException();

} // namespace statewalk
