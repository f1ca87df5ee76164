#include "model/waiting.h"

#include <utility>

namespace statewalk {
namespace {

// These are pointers because MinGW runs the destructors of a thread's own objects too late.
thread_local const std::stop_token* innermostToken = nullptr;
thread_local const std::function<void(SlowWork)>* otherThread = nullptr;

} // namespace

CancelScope::CancelScope(std::stop_token cancel)
    : cancel_(std::move(cancel)), outer_(innermostToken) {
    if (cancel_.stop_possible()) innermostToken = &cancel_;
}

CancelScope::~CancelScope() {
    innermostToken = outer_;
}

std::stop_token CancelScope::current() {
    return innermostToken ? *innermostToken : std::stop_token();
}

NoWaitingScope::NoWaitingScope(std::function<void(SlowWork)> runElsewhere)
    : runElsewhere_(std::move(runElsewhere)), outer_(std::exchange(otherThread, &runElsewhere_)) {}

NoWaitingScope::~NoWaitingScope() {
    otherThread = outer_;
}

bool mayWait() {
    return otherThread == nullptr;
}

void runElsewhere(SlowWork work) {
    (*otherThread)(std::move(work));
}

} // namespace statewalk
