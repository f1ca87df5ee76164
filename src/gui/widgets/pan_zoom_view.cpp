#include "gui/widgets/pan_zoom_view.h"

#include "gui/widgets/controls.h"

#include <QWheelEvent>

#include <cmath>

namespace statewalk::gui {

constexpr double zoomStep = 1.5;

PanZoomView::PanZoomView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::OpenHandCursor);
}

QPointF PanZoomView::toPixels(QPointF place) const {
    const QPointF offset = place - centre_;
    return QRectF(rect()).center() + QPointF(offset.x() * scale_, offset.y() * verticalScale());
}

QPointF PanZoomView::toPlace(QPointF pixel) const {
    const QPointF offset = pixel - QRectF(rect()).center();
    return centre_ + QPointF(offset.x() / scale_, offset.y() / verticalScale());
}

void PanZoomView::lookAt(QPointF place, double scale) {
    const QRectF all = extent();
    scale_ = std::clamp(scale, std::min(fittingScale() / 2, closestScale() / 8), closestScale());
    centre_ = {std::clamp(place.x(), all.left(), all.right()),
               std::clamp(place.y(), all.top(), all.bottom())};
    update();
}

void PanZoomView::zoomBy(double factor, std::optional<QPointF> pixel) {
    const QPointF anchor = pixel.value_or(QRectF(rect()).center());
    const QPointF held = toPlace(anchor);
    lookAt(centre_, scale_ * factor);
    lookAt(centre_ + held - toPlace(anchor), scale_);
    emit zoomed();
}

double PanZoomView::fittingScale() const {
    const QSizeF all = extent().size().expandedTo({1e-6, 1e-6});
    return 0.94 * std::min(width() / all.width(), height() / all.height());
}

void PanZoomView::fit() {
    lookAt(extent().center(), fittingScale());
}

QWidget* PanZoomView::makeButtons() {
    return makeZoomButtons(this, [this](int steps) {
        if (steps != 0) return zoomBy(std::pow(zoomStep, steps));
        emit steered();
        fit();
    });
}

void PanZoomView::panBy(QPointF pixels) {
    emit steered();
    lookAt(toPlace(QRectF(rect()).center() - pixels), scale_);
}

void PanZoomView::mousePressEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    dragging_ = false;
}

void PanZoomView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPointer_;
    if (!event->buttons().testFlag(Qt::LeftButton) || (!dragging_ && moved.manhattanLength() < 6))
        return;
    dragging_ = true;
    lastPointer_ = event->position();
    panBy(moved);
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !dragging_) clicked(event->position());
}

void PanZoomView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void PanZoomView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 60;
    switch (event->key()) {
    case Qt::Key_Left: return panBy({stride, 0});
    case Qt::Key_Right: return panBy({-stride, 0});
    case Qt::Key_Up: return panBy({0, stride});
    case Qt::Key_Down: return panBy({0, -stride});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(zoomStep);
    case Qt::Key_Minus: return zoomBy(1 / zoomStep);
    case Qt::Key_0: emit steered(); return fit();
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace statewalk::gui
