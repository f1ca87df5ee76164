#include "paint/stock_shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include <QtMath>

namespace statewalk {

void paintCaption(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    paintLabel(painter, box, sprite.label, qRound(box.height() * 0.7));
}

void paintArrow(QPainter& painter, const Sprite& sprite) {
    const double half = sprite.size.length() / 2;
    const QPolygonF outline({{-half, -5},
                             {half - 22, -5},
                             {half - 22, -16},
                             {half, 0},
                             {half - 22, 16},
                             {half - 22, 5},
                             {-half, 5}});
    painter.rotate(qRadiansToDegrees(std::atan2(sprite.size.y, sprite.size.x)));
    painter.setPen(QPen(QColor(0x3d2c00), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xffd23e));
    painter.drawPolygon(outline);
}

void paintPlank(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    fillRounded(painter, box, 12, lit(box.topLeft(), box.bottomLeft(), theme().wood, 0.2));
}

void paintWalker(QPainter& painter, const Sprite& sprite) {
    if (!scaleFigure(painter, sprite)) return;
    paintShadow(painter, {-38, -36, 76, 76}, 38, false);
    painter.setPen(QPen(Qt::white, 6));
    painter.setBrush(lit({0, -36}, {0, 36}, walkerColour(), 0.3));
    painter.drawEllipse(QPointF(), 35, 35);
    painter.setPen(QPen(Qt::white, 11, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(QList<QPointF>{{-12, -8}, {12, -8}});
    painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(-17, -10, 34, 29), -30 * 16, -120 * 16);
    if (sprite.home) paintHomeBadge(painter, {30, -30}, 18, QColor(0x167a45));
}

void paintPlainBox(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite).adjusted(2, 2, -2, -2);
    const bool isButton = sprite.shape == buttonShape;
    const QColor edge = sprite.raised ? inHandColour()
                        : sprite.home ? theme().good
                                      : theme().accent;
    painter.setPen(QPen(edge, sprite.raised ? 6 : 2.5));
    painter.setBrush(blend(theme().card, edge, isButton ? 0.22 : 0.06));
    painter.drawRoundedRect(box, 14, 14);
    if (sprite.home) paintHomeBadge(painter, box.topRight() + QPointF(-20, 20), 13, theme().good);

    const QString text = QString::fromStdString(sprite.label);
    QFont font = painter.font();
    if (text.contains('\n')) { // a text picture, whose columns must line up
        font.setFamily(QStringLiteral("DejaVu Sans Mono"));
        font.setStyleHint(QFont::Monospace);
    }
    font.setBold(!isButton);
    font.setPixelSize(qRound(box.height() * 0.45));
    const QSizeF needed = QFontMetricsF(font).size(0, text);
    const double excess =
        std::max({1.0, needed.width() / (box.width() - 20), needed.height() / (box.height() - 12)});
    font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() / excess)));
    QRectF area({}, QFontMetricsF(font).size(0, text));
    area.moveCenter(box.center());
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignLeft | Qt::TextDontClip, text);
}

} // namespace statewalk
