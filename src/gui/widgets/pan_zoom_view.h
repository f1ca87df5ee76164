#pragma once

#include <QWidget>

namespace statewalk::gui {

/// A window onto a large drawing: drag or arrows to pan, wheel or + and - to zoom, 0 to fit.
/// A subclass paints what is in sight itself, which is far quicker than an item for each thing.
class PanZoomView : public QWidget {
    Q_OBJECT
public:
    explicit PanZoomView(QWidget* parent = nullptr);

    /// In pixels for each unit across.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] QPointF centre() const { return centre_; }
    [[nodiscard]] QPointF toPixels(QPointF place) const;
    [[nodiscard]] QPointF toPlace(QPointF pixel) const;

    void lookAt(QPointF place, double scale);
    /// The place under `pixel` stays there. By default, the middle.
    void zoomBy(double factor, std::optional<QPointF> pixel = {});
    void fit();
    /// Zoom in, zoom out and fit, for the caller to place.
    QWidget* makeButtons();

    QSize minimumSizeHint() const override { return {200, 150}; }

signals:
    /// The pupil has taken the camera.
    void steered();

protected:
    /// All that there is to see, in the drawing's units.
    [[nodiscard]] virtual QRectF extent() const = 0;
    [[nodiscard]] virtual double closestScale() const { return 240; }
    /// In pixels for each unit down, for a drawing that is stretched.
    [[nodiscard]] virtual double verticalScale() const { return scale_; }
    virtual void clicked(QPointF /*pixel*/) {}

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double fittingScale() const;
    void panBy(QPointF pixels);

    QPointF centre_;
    double scale_ = 1;
    QPointF lastPointer_;
    bool dragging_ = false;
};

} // namespace statewalk::gui
