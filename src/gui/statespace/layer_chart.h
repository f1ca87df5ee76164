#pragma once

#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// A chart of how many states lie at each distance from the goal, for a space too large to draw.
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

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBar(QPainter& painter, int index, const QRectF& slot, int tallest) const;
    void paintAxis(QPainter& painter, const QRectF& plot) const;

    std::vector<Bar> bars_;
    int layersPerBar_ = 1;
    std::optional<int> marked_;
    bool searching_ = false;
};

} // namespace statewalk::gui
