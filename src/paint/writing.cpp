#include "paint/writing.h"

#include "paint/parts.h"
#include "paint/theme.h"

#include <algorithm>

namespace statewalk {

void paintFitted(QPainter& painter, const QRectF& box, const std::string& text, const QColor& ink) {
    constexpr int measuredAt = 40;
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(measuredAt);
    const double width = QFontMetricsF(font).horizontalAdvance(QString::fromStdString(text)) + 1;
    const double height = std::min(box.height() * 0.7, measuredAt * box.width() / width);
    paintLabel(painter, box, text, std::max(1, static_cast<int>(height)), ink);
}

void paintWriting(QPainter& painter, const Sprite& sprite) {
    paintFitted(painter, boxOf(sprite), sprite.label, theme().text);
}

} // namespace statewalk
