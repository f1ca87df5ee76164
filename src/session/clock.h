#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace statewalk {

/// The only source of time for everything that moves. It sleeps unless somebody asks for
/// another tick, so a window at rest uses no CPU.
class Clock : public QObject {
    Q_OBJECT
public:
    /// Tests wind the clock by hand, with advance().
    enum class Drive { RealTime, ByHand };

    explicit Clock(Drive drive = Drive::RealTime);

    void requestTick();
    [[nodiscard]] bool awake() const { return requested_; }
    void advance(double seconds);

    /// Things then jump to their places. Playing keeps its pace.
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
