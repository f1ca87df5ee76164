#include "gui/widgets/card.h"

#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

void Card::paintEvent(QPaintEvent* /*event*/) {
    paintCard(theme().card, blend(theme().line, theme().window, 0.4));
}

void Card::paintCard(const QColor& fill, const QColor& edge) {
    // Smooth shapes are slow to fill, so only the rim is one.
    constexpr int rim = 5;
    const QRect inside = rect().adjusted(rim, rim, -rim, -rim);
    QPainter painter(this);
    painter.fillRect(inside, fill);

    painter.setClipRegion(QRegion(rect()) - inside);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 11, 11);
}

} // namespace statewalk::gui
