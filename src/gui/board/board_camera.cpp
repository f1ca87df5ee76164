#include "gui/board/board_camera.h"

#include "gui/widgets/controls.h"
#include "paint/sprite_painter.h"

#include <QWheelEvent>

namespace statewalk::gui {
namespace {
constexpr double zoomStep = 1.6;
constexpr double closestScale = 1.2; // pixels for each unit
constexpr int lowestForButtons = 220;
constexpr QMarginsF roomRoundPieces(115, 65, 115, 65);
} // namespace

BoardCamera::BoardCamera(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    buttons_ = makeZoomButtons(this, [this](int steps) {
        const bool towardsFocus = steps > 0 && !zoomedIn() && focus_;
        zoomBy(steps == 0 ? 0 : std::pow(zoomStep, steps),
               towardsFocus ? mapFromScene(toQt(*focus_)) : sight().center());
    });
    buttons_->hide();
}

void BoardCamera::frame(const Picture& picture) {
    const bool focusMoved = std::exchange(focus_, picture.focus) != picture.focus;
    if (takeMeasure(picture) || (!focus_ && zoomedIn())) {
        zoom_ = 1;
        fit();
    } else if (focus_ && focusMoved) {
        keepInSight(*focus_);
    }
}

void BoardCamera::keepInSight(Point point) {
    if (!zoomedIn()) return;
    const QRectF calm(sight().center() / 2, sight().size() / 2);
    const QPointF pixel = viewportTransform().map(toQt(point));
    const QPointF inside(std::clamp(pixel.x(), calm.left(), calm.right()),
                         std::clamp(pixel.y(), calm.top(), calm.bottom()));
    if (inside != pixel) panBy(inside - pixel);
}

/// True if the view must be fitted afresh. A sheet without edges holds still while its pieces are
/// in sight, so that a new one stays under the pointer.
bool BoardCamera::takeMeasure(const Picture& picture) {
    const QRectF before = std::exchange(wanted_, {QPointF(), toQt(picture.size)});
    const bool wasEndless = std::exchange(endless_, picture.drawnOn.has_value());
    if (!picture.drawnOn) return wasEndless || wanted_ != before;
    const QRectF drawn(toQt(picture.drawnOn->corner),
                       QSizeF(picture.drawnOn->size.x, picture.drawnOn->size.y));
    wanted_ |= drawn + roomRoundPieces;
    const QRectF seen = framed_.adjusted(-4, -4, 4, 4); // the view rounds to whole pixels
    const bool inSight = seen.contains(drawn.topLeft()) && seen.contains(drawn.bottomRight());
    const bool muchSmaller =
        wanted_.width() < framed_.width() / 2 && wanted_.height() < framed_.height() / 2;
    return !wasEndless || !inSight || muchSmaller;
}

void BoardCamera::fit() {
    framed_ = wanted_;
    if (endless_ && !sight().isEmpty()) { // all that is in sight is part of the sheet
        framed_.setSize(
            QSizeF(sight().size()).scaled(wanted_.size(), Qt::KeepAspectRatioByExpanding));
        framed_.moveCenter(wanted_.center());
    }
    setSceneRect(framed_);
    aim();
}

double BoardCamera::fittingScale() const {
    return (endless_ ? 1 : 0.96) *
           std::min(sight().width() / framed_.width(), sight().height() / framed_.height());
}

void BoardCamera::zoomBy(double factor, QPointF pixel) {
    if (!focus_) return;
    const QPointF held = viewportTransform().inverted().map(pixel);
    zoom_ = std::max(1.0, std::min(zoom_ * factor, closestScale / fittingScale()));
    centre_ = held - (pixel - QRectF(sight()).center()) / (fittingScale() * zoom_);
    aim();
}

void BoardCamera::panBy(QPointF pixels) {
    centre_ -= pixels / (fittingScale() * zoom_);
    aim();
}

void BoardCamera::aim() {
    if (framed_.isEmpty()) return;
    const double scale = fittingScale() * zoom_;
    const auto within = [](double wanted, double middle, double whole, double seen) {
        const double play = std::max(0.0, whole - seen) / 2;
        return std::clamp(wanted, middle - play, middle + play);
    };
    centre_ = {
        within(centre_.x(), framed_.center().x(), framed_.width(), sight().width() / scale),
        within(centre_.y(), framed_.center().y(), framed_.height(), sight().height() / scale)};
    // A view that scrolls under a walker needs many odd patches, which cost more than the whole.
    setViewportUpdateMode(zoomedIn() ? FullViewportUpdate : MinimalViewportUpdate);
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(centre_);
    // Only where the cells have become small do the buttons earn their corner, and never in a view
    // so low that they would hide much of it.
    const bool worthZooming = fittingScale() < 0.15 && sight().height() > lowestForButtons;
    buttons_->setVisible(focus_ && (zoomedIn() || worthZooming));
    buttons_->adjustSize();
    buttons_->move(sight().width() - buttons_->width(), 0);
}

void BoardCamera::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardCamera::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void BoardCamera::keyPressEvent(QKeyEvent* event) {
    const QPointF anchor = focus_ ? viewportTransform().map(toQt(*focus_)) : QPointF();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(zoomStep, anchor);
    case Qt::Key_Minus: return zoomBy(1 / zoomStep, anchor);
    case Qt::Key_0: return zoomBy(0, anchor);
    default: event->ignore();
    }
}

} // namespace statewalk::gui
