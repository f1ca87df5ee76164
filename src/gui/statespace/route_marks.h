#pragma once

#include <QPen>
#include <QWidget>

// The pupil's route is a broad band and the shortest a thin dashed line, so that they differ
// without colour, and both show where they run together.
namespace statewalk::gui {

QPen routePen(double width);
QPen shortestPen(double width);

class RouteLegend : public QWidget {
    Q_OBJECT
public:
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace statewalk::gui
