#pragma once

#include <QPen>
#include <QWidget>

// The pens for routes. The pupil's route is a broad band, and the shortest route is a thin dashed
// line. So they differ even without colour, and both are visible where they overlap.
namespace statewalk::gui {

QPen routePen(double width);
QPen shortestPen(double width);

/// A legend that names the lines for the pupil's route and the shortest route.
class RouteLegend : public QWidget {
    Q_OBJECT
public:
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace statewalk::gui
