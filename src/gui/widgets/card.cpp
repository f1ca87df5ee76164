#include "gui/widgets/card.h"

#include "gui/look/theme.h"

#include <QPainter>

namespace statewalk::gui {

void Card::paintEvent(QPaintEvent* /*event*/) {
    paintCard(theme().card, blend(theme().line, theme().window, 0.4));
}

void Card::paintCard(const QColor& fill, const QColor& edge) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 11, 11);
}

} // namespace statewalk::gui
