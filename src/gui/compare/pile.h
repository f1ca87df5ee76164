#pragma once

#include "gui/board/miniature.h"

#include <QWidget>

#include <span>

namespace statewalk::gui {

/// A search's work as a pile, with a brick for each explored state. Large bricks show their states.
/// Piles of one size and scale have equal bricks, so their heights can be compared.
class Pile : public QWidget {
    Q_OBJECT
public:
    explicit Pile(QWidget* parent);

    void setPuzzle(const Puzzle& puzzle);
    void setTint(double tint) { tint_ = tint; }
    /// `scale` is the number of states that would fill the pile. The states are not copied.
    void setStates(std::span<const State> states, int scale);
    /// How much of the room the pile fills, from 0 to 1.
    [[nodiscard]] double share() const { return static_cast<double>(states_.size()) / scale_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The largest brick of which `scale_` fit. Empty if it would be too small to see.
    [[nodiscard]] QSize brickFor(QSize room) const;
    void paintBricks(QPainter& painter, const QRect& room, QSize brick) const;

    std::unique_ptr<Miniature> miniature_;
    double aspect_ = 1;
    double tint_ = 0;
    std::span<const State> states_;
    int scale_ = 1;
};

} // namespace statewalk::gui
