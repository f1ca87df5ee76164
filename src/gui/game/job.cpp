#include "gui/game/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace statewalk::gui {
namespace {

/// With more threads than cores, a quick job never queues behind a long one.
QThreadPool* pool() {
    static QThreadPool* const threads = [] {
        QThreadPool* global = QThreadPool::globalInstance();
        global->setMaxThreadCount(std::max(global->maxThreadCount(), 12));
        return global;
    }();
    return threads;
}

} // namespace

void Job::Worker::post(std::function<void()> news) const {
    if (stop_.stop_requested()) return;
    QMetaObject::invokeMethod(
        pool(),
        [stop = stop_, news = std::move(news)] {
            if (!stop.stop_requested()) news();
        },
        Qt::QueuedConnection);
}

void Job::start(std::function<Finish(const Worker&)> work) {
    cancel();
    stop_ = {};
    running_ = true;
    pool()->start([this, worker = Worker(stop_.get_token()), work = std::move(work)] {
        worker.post([this, finish = work(worker)] {
            running_ = false;
            finish();
        });
    });
}

void Job::cancel() {
    stop_.request_stop();
    running_ = false;
}

} // namespace statewalk::gui
