#include "session/job.h"

#include "model/waiting.h"
#include "search/core/probe.h"
#include "session/hand_over.h"
#include "text/input_error.h"

#include <QCoreApplication>
#include <QThreadPool>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace statewalk {
namespace {

/// With more threads than cores, a quick job never queues behind a long one.
QThreadPool* pool() {
    static QThreadPool* const threads = [] {
        QThreadPool* global = QThreadPool::globalInstance();
        global->setMaxThreadCount(std::max(global->maxThreadCount(), 12));
#ifdef __GLIBC__
        // Otherwise each of the threads keeps all the memory that its largest job has ever freed.
        mallopt(M_ARENA_MAX, 2);
        mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
        return global;
    }();
    return threads;
}

} // namespace

void Job::Worker::post(std::function<void()> news) const {
    if (stop_.stop_requested()) return;
    postTo(*pool(), [job = job_, stop = stop_, news = std::move(news)] {
        try {
            if (!stop.stop_requested()) news();
        } catch (...) {
            if (!job) throw;
            job->cancel();
            job->onFailure_(describeCurrentException());
        }
    });
}

void Job::start(std::function<Finish(const Worker&)> work) {
    cancel();
    stop_ = {};
    running_ = true;
    runOn(*pool(), [this, worker = Worker(stop_.get_token(), this), work = std::move(work)] {
        const CancelScope scope(worker.stop());
        try {
            worker.post([this, finish = work(worker)] {
                running_ = false;
                finish();
            });
        } catch (...) {
            worker.post([error = std::current_exception()] { std::rethrow_exception(error); });
        }
    });
}

void Job::cancel() {
    stop_.request_stop();
    running_ = false;
}

bool Job::waitForAll(int milliseconds) {
    return waitFor(*pool(), milliseconds);
}

QString describeCurrentException() {
    try {
        throw;
    } catch (const InputError& error) {
        return error.what();
    } catch (const SearchAborted& stop) {
        return QString::fromStdString(stop.reason);
    } catch (const std::bad_alloc&) {
        return QObject::tr("The computer does not have enough memory for this. Close some other "
                           "programs, or try a smaller puzzle.");
    } catch (const std::exception& error) {
        return QObject::tr("Statewalk could not finish this, because of a fault of its own: %1")
            .arg(error.what());
    } catch (...) {
        return QObject::tr("Statewalk could not finish this, because of a fault of its own.");
    }
}

} // namespace statewalk
