#pragma once

#include "model/path.h"
#include "session/clock.h"
#include "session/playable.h"

namespace statewalk {

/// A path, the current position on it, and the point that the animation has reached. Input changes
/// the position at once, and the animation follows. The board and the terminal both draw the
/// animation's point, so they stay in step even when clicks come fast.
class Timeline : public Playable {
    Q_OBJECT
public:
    /// How far the animation has come along the path.
    struct Point {
        int step = 0;        ///< whole moves shown
        double fraction = 0; ///< how much of the next move is shown
    };

    explicit Timeline(Clock& clock);

    [[nodiscard]] const Path& path() const { return path_; }
    /// A number that changes whenever the path does.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] State state() const { return path_.stateAfter(position_); }
    [[nodiscard]] Point shown() const;
    [[nodiscard]] bool atRest() const { return shown_ == position_; }

    int length() const override { return path_.length(); }
    int position() const override { return position_; }
    bool playing() const override { return playing_; }
    bool waiting() const override { return waiting_; }

    void seek(int position) override;
    void step(int by) override;
    void togglePlaying() override;
    void setSpeed(double speed) override { speed_ = speed; }

    void load(Path path, int position, double secondsPerMove);
    /// Replaces the part of the path after the current position with these steps.
    void replaceRest(const std::vector<Step>& steps);
    /// Does what replaceRest() does, and goes to the end of the new steps. `headStart` is how much
    /// of them is already shown.
    void take(const std::vector<Step>& steps, double headStart);
    void pause();
    /// Ends the animation now.
    void catchUp();
    /// Holds or releases playback. While it is held no new move begins, so that a slow terminal can
    /// finish drawing the last one.
    void hold(bool held);

    /// Delays playback commands until stopWaiting(), while a solution is being sought.
    void startWaiting();
    void stopWaiting(bool obeyCommands);

signals:
    /// The animation's point has changed. `smoothly` is false if it jumped.
    void shownChanged(bool smoothly);

private:
    void animateTo(int position);
    void advance(double seconds);

    Clock& clock_;
    Path path_;
    int revision_ = 0;
    int position_ = 0;
    double shown_ = 0;
    double secondsPerMove_ = 1;
    double speed_ = 1;
    bool playing_ = false;
    bool held_ = false;
    bool waiting_ = false;
};

} // namespace statewalk
