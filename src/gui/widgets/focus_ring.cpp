#include "gui/widgets/focus_ring.h"

#include "paint/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPointer>

namespace statewalk::gui {
namespace {

bool showsOwnFocus(const QWidget& widget) {
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSlider",
                                          "QLineEdit", "QAbstractSpinBox", "QMenuBar", "QMenu"},
                               [&](const char* kind) { return widget.inherits(kind); });
}

} // namespace

void FocusRing::follow(QObject* owner) {
    connect(qApp, &QApplication::focusChanged, owner,
            [ring = QPointer<FocusRing>()](QWidget*, QWidget* now) mutable {
                if (ring) ring->setWidget(nullptr);
                if (!now || now->isWindow() || showsOwnFocus(*now) ||
                    !now->window()->testAttribute(Qt::WA_KeyboardFocusChange))
                    return;
                if (!ring) ring = new FocusRing; // setWidget() gives it a parent
                ring->setWidget(now);
            });
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

} // namespace statewalk::gui
