#pragma once

#include "gui/compare/axis.h"

#include <QWidget>

namespace statewalk::gui {

/// A chart of labelled horizontal bars.
class BarChart : public QWidget {
    Q_OBJECT
public:
    /// How a bar is drawn. Each look has its own pattern as well as its own colour.
    enum class Look { Optimal, NotSure, Unsolved };
    struct Bar {
        QString label;
        QString figure;
        double value = 0;
        Look look = Look::Optimal;
    };

    void setBars(std::vector<Bar> bars, int chosen);
    [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }
    [[nodiscard]] const Axis& axis() const { return axis_; }

signals:
    void barClicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] double rowHeight() const;
    [[nodiscard]] int widest(QString Bar::* text) const;
    void paintGrid(QPainter& painter, const QRectF& plot) const;
    void paintRow(QPainter& painter, const QRectF& plot, int index) const;
    void paintLegend(QPainter& painter, double top) const;

    std::vector<Bar> bars_;
    int chosen_ = -1;
    Axis axis_{{}};
};

} // namespace statewalk::gui
