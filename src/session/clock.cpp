#include "session/clock.h"

namespace statewalk {

Clock::Clock(Drive drive) : drive_(drive) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    // After a stall, carry on from where the eye last was.
    constexpr double longestTick = 0.1;
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(std::min(sinceTick_.restart() / 1000.0, double{longestTick})); });
}

void Clock::requestTick() {
    requested_ = true;
    if (drive_ == Drive::RealTime && !timer_.isActive()) {
        sinceTick_.start();
        timer_.start();
    }
}

void Clock::advance(double seconds) {
    requested_ = false;
    emit tick(seconds);
    if (!requested_) timer_.stop();
}

} // namespace statewalk
