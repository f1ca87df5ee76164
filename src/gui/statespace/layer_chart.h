#pragma once

#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// A chart of how many states lie at each distance from the goal, for a space too large to draw.
/// The bars stand on a road that ends at the goal.
class LayerChart : public QWidget {
    Q_OBJECT
public:
    struct Bar {
        int states = 0;
        int reached = 0; ///< how many of them the search has reached
    };

    LayerChart();

    void display(const SpaceLayout& spaceLayout, const Overlay& overlay);

    [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }
    [[nodiscard]] std::optional<int> markedBar() const { return marked_; }
    /// The figures of one bar, in words.
    [[nodiscard]] QString describe(int bar) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    /// The whole height of the chart at one bar. The goal's bar is at the right.
    [[nodiscard]] QRectF slotOf(int bar) const;
    [[nodiscard]] QRectF boxOf(int bar, int count) const;
    [[nodiscard]] int tallestBar() const;
    void paintRoad(QPainter& painter) const;
    void paintPin(QPainter& painter, int bar, const QString& text, const QColor& colour,
                  double lift) const;

    std::optional<int> pointedAt_;
    std::vector<Bar> bars_;
    int layersPerBar_ = 1;
    std::optional<int> marked_;
    int distance_ = 0; ///< of the marked state
    bool searching_ = false;
};

} // namespace statewalk::gui
