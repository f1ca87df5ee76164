#pragma once

#include <functional>
#include <stop_token>

namespace statewalk::gui {

/// Work on another thread. Starting it again, cancelling it or destroying it drops whatever
/// the earlier run still has to say, and never waits for that run.
class Job {
public:
    /// The worker's end of a job.
    class Worker {
    public:
        explicit Worker(std::stop_token stop) : stop_(std::move(stop)) {}

        [[nodiscard]] const std::stop_token& stop() const { return stop_; }
        /// Runs `news` on the GUI thread, unless this run is stale by then.
        void post(std::function<void()> news) const;

    private:
        std::stop_token stop_;
    };

    /// What to do on the GUI thread once the work is done.
    using Finish = std::function<void()>;

    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void start(std::function<Finish(const Worker&)> work);
    void cancel();
    [[nodiscard]] bool running() const { return running_; }

private:
    std::stop_source stop_;
    bool running_ = false;
};

} // namespace statewalk::gui
