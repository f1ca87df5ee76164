#include "session/race_pace.h"

#include <algorithm>
#include <cmath>

namespace statewalk {

RacePace::RacePace(int first, int last) {
    constexpr double secondsForARace = 10;
    constexpr double secondsForTheFirst = 4;
    constexpr double slowestRate = 1.1;
    first = std::max(first, 1);
    rate_ = std::max(slowestRate, std::min(first / secondsForTheFirst, last / secondsForARace));
    steadyFor_ = seconds_ = last / rate_;
    if (seconds_ <= secondsForARace * 1.001) return;

    steadyFor_ = first / rate_;
    seconds_ = secondsForARace;
    double low = 0;
    double high = 10;
    for (int halving = 0; halving < 50; ++halving) {
        growth_ = (low + high) / 2;
        (statesAt(seconds_) < last ? low : high) = growth_;
    }
}

double RacePace::statesAt(double time) const {
    if (!speedsUpAt(time)) return rate_ * time;
    return rate_ * (steadyFor_ + std::expm1(growth_ * (time - steadyFor_)) / growth_);
}

double RacePace::timeAt(double states) const {
    const double steadily = states / rate_;
    if (!speedsUpAt(steadily)) return steadily;
    return steadyFor_ + std::log1p(growth_ * (steadily - steadyFor_)) / growth_;
}

} // namespace statewalk
