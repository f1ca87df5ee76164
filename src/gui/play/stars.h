#pragma once

#include "session/clock.h"

#include <QWidget>

namespace statewalk::gui {

/// Three stars in a row, of which those that were earned are filled.
class StarRow : public QWidget {
    Q_OBJECT
public:
    StarRow();

    /// Hides the row for 0 stars.
    void setStars(int stars);
    [[nodiscard]] int stars() const { return stars_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stars_ = 0;
};

/// Two seconds of confetti and large stars over the board. Clicks pass through it.
class Celebration : public QWidget {
    Q_OBJECT
public:
    Celebration(Clock& clock, const StarRow& earned, QWidget* board);

    /// It does nothing under reduced motion.
    void start();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void advance(double seconds);
    void paintConfetti(QPainter& painter) const;

    Clock& clock_;
    const StarRow& earned_;
    double age_ = 0;
};

} // namespace statewalk::gui
