#include "puzzles/queens/view/shapes.h"

#include "paint/parts.h"
#include "paint/theme.h"

#include <QPainterPath>

namespace statewalk::queens {
namespace {

/// In a square that is 100 across.
QPainterPath crown() {
    QPainterPath path;
    path.addPolygon(QPolygonF({{-24, 22},
                               {-34, -18},
                               {-19, -1},
                               {-13, -29},
                               {0, -5},
                               {13, -29},
                               {19, -1},
                               {34, -18},
                               {24, 22},
                               {-24, 22}}));
    QPainterPath trimmings;
    for (const QPointF tip : {QPointF(-34, -19), {-13, -30}, {13, -30}, {34, -19}})
        trimmings.addEllipse(tip, 6.5, 6.5);
    trimmings.addRoundedRect(QRectF(-28, 20, 56, 15), 5, 5);
    return path.united(trimmings);
}

} // namespace

void paintChessboard(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    if (sprite.tint == 0) {
        painter.setPen(QPen(QColor(0x1d56c9), 4));
        painter.setBrush(Qt::NoBrush);
        return painter.drawRoundedRect(box, 3, 3);
    }
    const int size = qRound(1 / sprite.tint);
    const double cell = box.width() / size;
    painter.fillRect(box, QColor(0xf7ecd7));
    for (int row = 0; row < size; ++row)
        for (int column = 1 - row % 2; column < size; column += 2)
            painter.fillRect(QRectF(box.left() + column * cell, box.top() + row * cell, cell, cell),
                             QColor(0xe0c59c));
}

void paintAttacked(QPainter& painter, const Sprite& sprite) {
    painter.setRenderHint(QPainter::Antialiasing, false); // so that neighbours meet without a seam
    painter.fillRect(boxOf(sprite), QColor(70, 84, 128, 92));
}

void paintSafe(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), sprite.size.x / 2, QColor(0x1d56c9));
}

void paintMustGo(QPainter& painter, const Sprite& sprite) {
    const double width = sprite.size.x * 0.05;
    painter.setPen(QPen(QColor(0xb3151f), width, Qt::DashLine));
    painter.setBrush(QColor(255, 235, 235, 200));
    painter.drawRoundedRect(boxOf(sprite).adjusted(width, width, -width, -width), 2 * width,
                            2 * width);
}

void paintDeadEnd(QPainter& painter, const Sprite& sprite) {
    painter.setPen(QPen(QColor(0xb3151f), 5, Qt::DashLine));
    painter.setBrush(QColor(235, 50, 50, 120));
    painter.drawRoundedRect(boxOf(sprite), 3, 3);
}

void paintTried(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    painter.setPen(QPen(QColor(0xb3151f), box.width() * 0.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

void paintQueen(QPainter& painter, const Sprite& sprite) {
    static const QPainterPath outline = crown();
    const QColor colour = pieceColour(sprite.tint);
    painter.scale(sprite.size.x / 100, sprite.size.y / 100);
    painter.fillPath(outline.translated(0, sprite.raised ? 9 : 3), QColor(0, 0, 0, 56));
    painter.setPen(
        QPen(blend(colour, Qt::black, 0.5), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(lit({0, -36}, {0, 35}, colour, 0.3));
    painter.drawPath(outline);
    painter.drawLine(QPointF(-24, 20), QPointF(24, 20));
    if (sprite.home) paintHomeBadge(painter, {0, 7}, 10, colour.darker(130));
}

void paintClash(QPainter& painter, const Sprite& sprite) {
    const QLineF line(toQt(sprite.size * -0.5), toQt(sprite.size * 0.5));
    painter.setPen(QPen(Qt::white, 10, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
    painter.setPen(QPen(QColor(0xd21f2b), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
}

} // namespace statewalk::queens
