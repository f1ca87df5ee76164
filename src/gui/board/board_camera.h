#pragma once

#include "model/picture.h"

#include <QGraphicsView>

namespace statewalk::gui {

/// Fits a picture into the view. One with a focus, such as a maze, can also be zoomed and panned.
class BoardCamera : public QGraphicsView {
    Q_OBJECT
public:
    explicit BoardCamera(QWidget* parent = nullptr);

    /// The place under `pixel` stays there.
    void zoomBy(double factor, QPointF pixel);
    void panBy(QPointF pixels);
    [[nodiscard]] bool zoomedIn() const { return zoom_ > 1; }

protected:
    /// Keeps the picture's focus in sight as it moves.
    void frame(const Picture& picture);
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool takeMeasure(const Picture& picture);
    void fit();
    [[nodiscard]] double fittingScale() const;
    void aim();

    QRectF wanted_; ///< what the latest picture covers
    QRectF framed_; ///< what the view shows when it is not zoomed in
    bool endless_ = false;
    std::optional<Point> focus_;
    double zoom_ = 1;
    QPointF centre_;
    QWidget* buttons_;
};

} // namespace statewalk::gui
