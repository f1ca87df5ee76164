#include "gui/teach/pointer.h"

#include "paint/theme.h"

#include <QEvent>
#include <QPainter>

#include <utility>

namespace statewalk::gui {
namespace {

constexpr int pointerRing = 6;
constexpr int pointerArrow = 38;

} // namespace

Pointer::Pointer(QWidget* window) : QWidget(window), arrow_(pointerArrow) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Pointer::pointAt(QWidget* control) {
    if (control == control_) return;
    for (QWidget* widget = control_; widget; widget = widget->parentWidget())
        widget->removeEventFilter(this);
    control_ = control;
    for (QWidget* widget = control_; widget; widget = widget->parentWidget())
        widget->installEventFilter(this);
    follow();
}

void Pointer::setArrowShown(bool shown) {
    const int length = shown ? pointerArrow : 0;
    if (std::exchange(arrow_, length) != length) follow();
}

bool Pointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    // Later, since a widget that is being deleted is hidden on the way.
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show ||
        type == QEvent::Hide)
        QMetaObject::invokeMethod(this, &Pointer::follow, Qt::QueuedConnection);
    return false;
}

void Pointer::follow() {
    setVisible(control_ && control_->isVisible());
    if (isHidden()) return;
    const QRect place(control_->mapTo(parentWidget(), QPoint()), control_->size());
    fromAbove_ = place.top() >= pointerRing + arrow_; // under a control is the picture
    setGeometry(place + QMargins(pointerRing, pointerRing + (fromAbove_ ? arrow_ : 0), pointerRing,
                                 pointerRing + (fromAbove_ ? 0 : arrow_)));
    raise();
    update();
}

void Pointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!fromAbove_) painter.setTransform(QTransform(1, 0, 0, -1, 0, height()));
    const QColor colour = theme().pieces[5];
    painter.setPen(QPen(colour, 4));
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, arrow_ + 2, -2, -2), 11, 11);
    if (arrow_ == 0) return;
    painter.translate(width() / 2.0, arrow_ - 2);
    painter.setPen(QPen(theme().card, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(
        QList<QPointF>{{0, 0}, {-17, -19}, {-7, -19}, {-7, -34}, {7, -34}, {7, -19}, {17, -19}}));
}

} // namespace statewalk::gui
