#include "session/hand_over.h"

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace statewalk {
namespace {

// What one thread did before noteSent(place) happens before what another does after
// noteReceived(place). Qt's locks make that true; these only say so.
#ifdef __SANITIZE_THREAD__
constexpr auto noteSent = __tsan_release;
constexpr auto noteReceived = __tsan_acquire;
#else
void noteSent(void* /*place*/) {}
void noteReceived(void* /*place*/) {}
#endif

/// A task on its way to another thread. Qt moves it into place as the last thing before it is
/// sent, so that is when the note is made.
class TaskInTransit {
public:
    explicit TaskInTransit(std::function<void()> task) : task_(std::move(task)) {}
    TaskInTransit(const TaskInTransit& other) : task_(other.task_) { noteSent(this); }
    TaskInTransit(TaskInTransit&& other) noexcept : task_(std::move(other.task_)) {
        noteSent(this);
    }
    ~TaskInTransit() { noteReceived(this); } // it may never have been run

    void operator()() {
        noteReceived(this);
        task_();
        noteSent(this); // Qt may destroy it on the thread that sent it
    }

private:
    std::function<void()> task_;
};

} // namespace

void runOn(QThreadPool& pool, std::function<void()> task) {
    pool.start(TaskInTransit([&pool, task = std::move(task)]() mutable {
        task();
        task = {}; // letting go of what it holds is part of the work
        noteSent(&pool);
    }));
}

void postTo(QObject& receiver, std::function<void()> task) {
    QMetaObject::invokeMethod(&receiver, TaskInTransit(std::move(task)), Qt::QueuedConnection);
}

bool waitFor(QThreadPool& pool, int milliseconds) {
    const bool done = pool.waitForDone(milliseconds);
    if (done) noteReceived(&pool);
    return done;
}

} // namespace statewalk
