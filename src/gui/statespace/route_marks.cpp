#include "gui/statespace/route_marks.h"

#include "paint/theme.h"

#include "paint/parts.h"
#include <algorithm>

namespace statewalk::gui {

QPen routePen(double width) {
    return {walkerColour(), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen bestRoutePen(double width) {
    return {theme().good, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen casingPen(double width) {
    return {theme().card, 1.6 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor distanceHue(double share) {
    return blend(theme().good, theme().accent, std::min(1.0, 1.6 * share));
}

QColor colourForDistanceToGoal(double share) {
    return blend(theme().card, distanceHue(share), 0.42 - 0.2 * share);
}

QSizeF flagSize(const QPainter& painter, const QString& text) {
    const double line = painter.fontMetrics().height();
    return QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(0.8 * line, 0.2 * line);
}

QRectF paintFlag(QPainter& painter, QPointF centre, const QRectF& room, const QString& text,
                 const QColor& colour) {
    QRectF flag({}, flagSize(painter, text));
    flag.moveCenter(centre);
    flag.moveLeft(std::max(room.left(), std::min(flag.left(), room.right() - flag.width())));
    flag.moveTop(std::max(room.top(), std::min(flag.top(), room.bottom() - flag.height())));
    const double corner = 0.6 * painter.fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(flag, corner, corner);
    painter.setPen(theme().card);
    painter.drawText(flag, Qt::AlignCenter, text);
    return flag;
}

void paintBoardBeside(QPainter& painter, QPointF pixel, const QRectF& room,
                      const Miniature& miniature, State state) {
    constexpr double gap = 14;
    const double side = std::min(room.height() / 3.5, 170.0);
    QRectF board({},
                 QSizeF(miniature.aspect(state), 1).scaled(1.4 * side, side, Qt::KeepAspectRatio));
    board.moveBottomLeft(pixel + QPointF(gap, -gap));
    if (board.top() < room.top()) board.moveTop(pixel.y() + gap);
    if (board.right() > room.right()) board.moveRight(pixel.x() - gap);
    if (board.left() < room.left()) board.moveLeft(room.left() + 2);
    painter.setPen(QPen(theme().accent, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pixel, 8, 8);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(board, 8, 8);
    miniature.paint(painter, state, board.adjusted(5, 5, -5, -5));
}

void addArrowhead(QList<QLineF>& lines, const QLineF& shaft, double size) {
    const QPointF back = (shaft.p1() - shaft.p2()) * (size / std::max(shaft.length(), 1.0));
    const QPointF side(back.y() / 2, -back.x() / 2);
    lines << QLineF(shaft.p2(), shaft.p2() + back + side)
          << QLineF(shaft.p2(), shaft.p2() + back - side);
}

} // namespace statewalk::gui
