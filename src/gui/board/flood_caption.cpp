#include "gui/board/flood_caption.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

FloodCaption::FloodCaption(QWidget* parent) : QLabel(parent) {
    setObjectName("floodCaption");
    setTextFormat(Qt::PlainText);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
}

void FloodCaption::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 6;
    const QFontMetrics metrics = fontMetrics();
    const QString nearby = tr("near the start");
    const QString distant = tr("far");
    const int rampWidth = 4 * metrics.height();
    const int keyWidth = metrics.horizontalAdvance(nearby + distant) + rampWidth + 3 * gap;
    const bool withKey = metrics.horizontalAdvance(text()) + keyWidth + 4 * gap < width();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().text);
    painter.drawText(rect().adjusted(gap, 0, 0, 0), Qt::AlignVCenter,
                     metrics.elidedText(text(), Qt::ElideRight, width() - gap));
    if (!withKey) return;

    const QRect key(width() - keyWidth, 0, keyWidth - gap, height());
    painter.setPen(theme().quietText);
    painter.drawText(key, Qt::AlignVCenter | Qt::AlignLeft, nearby);
    painter.drawText(key, Qt::AlignVCenter | Qt::AlignRight, distant);
    const QRectF bar(key.left() + metrics.horizontalAdvance(nearby) + gap, height() * 0.27,
                     rampWidth, height() * 0.46);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const double distance : {0.0, 0.25, 0.5, 0.75, 1.0})
        ramp.setColorAt(distance, distanceColour(distance));
    fillRounded(painter, bar, bar.height() / 2, ramp);
}

} // namespace statewalk::gui
