#pragma once

#include <QWidget>

namespace statewalk::gui {

/// A view of a large drawing. Dragging or the arrow keys pan it, the wheel or + and - zoom it, and
/// 0 makes it fit. A subclass paints the visible part itself, which is far faster than having an
/// item for each thing.
class PanZoomView : public QWidget {
    Q_OBJECT
public:
    explicit PanZoomView(QWidget* parent = nullptr);

    /// The horizontal scale, in pixels for each unit of the drawing.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] QPointF centre() const { return centre_; }
    [[nodiscard]] QPointF toPixels(QPointF place) const;
    [[nodiscard]] QPointF toPlace(QPointF pixel) const;

    void lookAt(QPointF place, double scale);
    /// Zooms by a factor. The point under `pixel`, by default the middle, stays where it is.
    void zoomBy(double factor, std::optional<QPointF> pixel = {});
    void fit();
    /// Makes the Zoom in, Zoom out and Fit buttons. The caller must put them in a layout.
    QWidget* makeButtons();

    QSize minimumSizeHint() const override { return {200, 150}; }

signals:
    /// The pupil has panned the view, or made it fit.
    void steered();
    void zoomed();

protected:
    /// The bounds of the whole drawing, in its own units.
    [[nodiscard]] virtual QRectF extent() const = 0;
    [[nodiscard]] virtual double closestScale() const { return 240; }
    /// The vertical scale, in pixels for each unit. Override it for a drawing that is stretched.
    [[nodiscard]] virtual double verticalScale() const { return scale_; }
    /// The scale at which the whole drawing is in sight.
    [[nodiscard]] double fittingScale() const;
    virtual void clicked(QPointF /*pixel*/) {}

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void panBy(QPointF pixels);

    QPointF centre_;
    double scale_ = 1;
    QPointF lastPointer_;
    bool dragging_ = false;
};

} // namespace statewalk::gui
