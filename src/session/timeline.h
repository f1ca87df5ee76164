#pragma once

#include "model/path.h"
#include "session/clock.h"
#include "session/playable.h"

namespace statewalk {

/// A path, the position on it where the game stands, and the point that the animation has
/// reached on its way there. Input changes the position at once; scene and terminal both draw
/// the point, so they cannot drift apart, and fast clicks cannot race.
class Timeline : public Playable {
    Q_OBJECT
public:
    struct Point {
        int step = 0;        ///< whole moves shown
        double fraction = 0; ///< of the next
    };

    explicit Timeline(Clock& clock);

    [[nodiscard]] const Path& path() const { return path_; }
    /// Changes whenever the path does.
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
    /// Cuts the path at the position, and carries it on with these steps.
    void replaceRest(const std::vector<Step>& steps);
    /// The same, and goes to their end. `headStart` is how much of them is already shown.
    void take(const std::vector<Step>& steps, double headStart);
    void pause();
    /// Ends the animation now.
    void catchUp();
    /// While held, playing begins no new move: a slow terminal is still drawing the last.
    void hold(bool held);

    /// Until stopWaiting(), transport commands are kept back for the solution that is coming.
    void startWaiting();
    void stopWaiting(bool obeyCommands);

signals:
    /// `smoothly` is false when the animation has skipped.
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
