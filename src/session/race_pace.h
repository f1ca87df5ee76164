#pragma once

namespace statewalk {

/// How many states each search of a race has explored as the seconds go by. The pace is steady
/// until the first search finishes. If the last needs far more, it then gets faster and faster, so
/// that both can be seen in about ten seconds.
class RacePace {
public:
    RacePace() = default;
    /// `first` and `last` are the states that the quickest and the slowest search explore.
    RacePace(int first, int last);

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] double statesAt(double time) const;
    [[nodiscard]] double timeAt(double states) const;
    [[nodiscard]] bool speedsUpAt(double time) const { return growth_ > 0 && time > steadyFor_; }

private:
    double seconds_ = 0;
    double steadyFor_ = 0;
    double rate_ = 1;   ///< states a second, while the pace is steady
    double growth_ = 0; ///< of the rate afterwards, as an exponent for each second
};

} // namespace statewalk
