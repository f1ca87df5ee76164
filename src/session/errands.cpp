#include "session/errands.h"

namespace statewalk {

Errands& Errands::all() {
    static Errands only;
    return only;
}

void Errands::add(SlowWork work) {
    all().waiting_.push_back(std::move(work));
    if (!all().busy()) all().startNext();
}

/// Each errand still runs, with its stop requested, or its puzzle would hand over no more.
void Errands::stop() {
    while (!waiting_.empty())
        startNext();
    job_.cancel();
}

void Errands::startNext() {
    job_.start([this, work = std::move(waiting_.front())](const Job::Worker&) {
        work();
        return [this] { finish(); };
    });
    waiting_.pop_front();
}

void Errands::finish() {
    if (!waiting_.empty()) startNext();
    emit answered();
}

} // namespace statewalk
