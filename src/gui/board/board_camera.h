#pragma once

#include "model/picture.h"

#include <QGraphicsView>

namespace statewalk::gui {

/// A view that scales a picture to fit. A picture with a focus, such as a maze, can also be zoomed
/// and panned.
class BoardCamera : public QGraphicsView {
    Q_OBJECT
public:
    explicit BoardCamera(QWidget* parent = nullptr);

    /// Zooms by a factor. The point under `pixel` stays where it is.
    void zoomBy(double factor, QPointF pixel);
    void panBy(QPointF pixels);
    void keepInSight(Point point);
    [[nodiscard]] bool zoomedIn() const { return zoom_ > 1; }

protected:
    /// Fits the view to a picture, and keeps the picture's focus in sight as it moves.
    void frame(const Picture& picture);
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The part of the widget that shows the picture.
    [[nodiscard]] QRect sight() const { return rect() - viewportMargins(); }
    bool takeMeasure(const Picture& picture);
    void fit();
    [[nodiscard]] double fittingScale() const;
    void aim();

    QRectF wanted_; ///< the area that the latest picture covers
    QRectF framed_; ///< what the view shows when it is not zoomed in
    bool endless_ = false;
    std::optional<Point> focus_;
    double zoom_ = 1;
    QPointF centre_;
    QWidget* buttons_;
};

} // namespace statewalk::gui
