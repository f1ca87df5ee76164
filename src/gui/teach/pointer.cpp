#include "gui/teach/pointer.h"

#include "paint/theme.h"

#include <QEvent>
#include <QPainter>

namespace statewalk::gui {
namespace {

constexpr int pointerRing = 6;
constexpr int pointerArrow = 46;

} // namespace

Pointer::Pointer(QWidget* window) : QWidget(window) {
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
    fromAbove_ = place.center().y() > parentWidget()->height() / 2;
    setGeometry(place + QMargins(pointerRing, pointerRing + (fromAbove_ ? pointerArrow : 0),
                                 pointerRing, pointerRing + (fromAbove_ ? 0 : pointerArrow)));
    raise();
    update();
}

void Pointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!fromAbove_) painter.setTransform(QTransform(1, 0, 0, -1, 0, height()));
    const QColor colour = theme().pieces[5];
    painter.setPen(QPen(colour, 4));
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, pointerArrow + 2, -2, -2), 11, 11);
    painter.translate(width() / 2.0, pointerArrow - 2);
    painter.setPen(QPen(theme().card, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(
        QList<QPointF>{{0, 0}, {-19, -22}, {-8, -22}, {-8, -42}, {8, -42}, {8, -22}, {19, -22}}));
}

} // namespace statewalk::gui
