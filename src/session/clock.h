#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace statewalk {

/// The only source of time for animations. It ticks only when a tick is requested, so an idle
/// window uses no CPU.
class Clock : public QObject {
    Q_OBJECT
public:
    /// What moves the clock: real time, or calls to advance() in tests.
    enum class Drive { RealTime, ByHand };

    explicit Clock(Drive drive = Drive::RealTime);

    void requestTick();
    [[nodiscard]] bool awake() const { return requested_; }
    void advance(double seconds);

    /// With reduced motion, things jump to their places instead of gliding. Playback keeps its
    /// speed.
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    [[nodiscard]] bool reducedMotion() const { return reducedMotion_; }

signals:
    void tick(double seconds);

private:
    Drive drive_;
    bool requested_ = false;
    bool reducedMotion_ = false;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace statewalk
