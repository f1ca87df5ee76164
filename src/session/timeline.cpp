#include "session/timeline.h"

#include <algorithm>
#include <cmath>

namespace statewalk {

Timeline::Timeline(Clock& clock) : clock_(clock) {
    connect(&clock, &Clock::tick, this, &Timeline::advance);
}

Timeline::Point Timeline::shown() const {
    if (clock_.reducedMotion()) return {position_, 0};
    const double whole = std::floor(shown_);
    return {static_cast<int>(whole), shown_ - whole};
}

void Timeline::seek(int position) {
    if (keptForLater([=, this] { seek(position); })) return;
    playing_ = false;
    animateTo(position);
    if (std::abs(position_ - shown_) > 1) catchUp();
}

void Timeline::step(int by) {
    if (keptForLater([=, this] { step(by); })) return;
    playing_ = false;
    animateTo(position_ + by);
}

void Timeline::togglePlaying() {
    if (keptForLater([this] { togglePlaying(); })) return;
    if (playing_ || length() == 0) return pause();
    if (position_ == length()) seek(0);
    playing_ = true;
    animateTo(position_);
}

void Timeline::pause() {
    if (std::exchange(playing_, false)) emit changed();
}

void Timeline::load(Path path, int position, double secondsPerMove) {
    path_ = std::move(path);
    ++revision_;
    shown_ = position_ = position;
    secondsPerMove_ = secondsPerMove;
    playing_ = false;
    emit changed();
    emit shownChanged(false);
}

void Timeline::replaceRest(const std::vector<Step>& steps) {
    // An undo that is still on its way back is showing moves that are about to go.
    if (shown_ > position_) catchUp();
    path_.steps.resize(position_);
    path_.steps.insert(path_.steps.end(), steps.begin(), steps.end());
    ++revision_;
    playing_ = false;
    emit changed();
    emit shownChanged(true);
}

void Timeline::take(const std::vector<Step>& steps, double headStart) {
    replaceRest(steps);
    const bool skipsAhead = atRest() && headStart > 0;
    if (skipsAhead) shown_ += headStart;
    animateTo(length());
    emit shownChanged(!skipsAhead);
}

void Timeline::catchUp() {
    if (atRest()) return;
    shown_ = position_;
    emit shownChanged(false);
}

void Timeline::hold(bool held) {
    held_ = held;
    if (playing_) clock_.requestTick();
}

void Timeline::startWaiting() {
    waiting_ = true;
    playing_ = false;
    emit changed();
}

void Timeline::stopWaiting(bool obeyCommands) {
    if (!std::exchange(waiting_, false)) return;
    emit changed();
    if (obeyCommands) obeyKeptCommands();
    dropKeptCommands();
}

void Timeline::animateTo(int position) {
    position_ = std::clamp(position, 0, length());
    clock_.requestTick();
    emit changed();
}

void Timeline::advance(double seconds) {
    if (atRest() && !playing_) return;
    const int positionBefore = position_;
    double stride = seconds * speed_ / secondsPerMove_;
    if (playing_ && !held_) {
        const int reached = static_cast<int>(std::ceil(shown_ + stride));
        position_ = std::clamp(reached, position_, length());
    } else {
        stride *= std::max(1.0, std::abs(position_ - shown_)); // hurry when far behind
    }
    shown_ = std::clamp<double>(position_, shown_ - stride, shown_ + stride);

    const bool finished = playing_ && shown_ == length();
    if (finished) playing_ = false;
    if (!atRest() || (playing_ && !held_)) clock_.requestTick();
    if (finished || position_ != positionBefore) emit changed();
    emit shownChanged(true);
}

} // namespace statewalk
