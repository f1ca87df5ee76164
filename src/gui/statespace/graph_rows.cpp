// How GraphPainter paints a small space whose states stand in rows, each with its name.

#include "gui/statespace/graph_painter.h"
#include "gui/statespace/route_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace statewalk::gui {

void GraphPainter::makeRoomForNames() {
    constexpr int smallestType = 9;
    constexpr double padding = 10;
    const QSizeF room(0.88 * projection_.stretch * projection_.scale, 0.68 * projection_.scale);
    QFont font = painter_.font();
    font.setPixelSize(qRound(std::clamp(room.height() / 2.4, 11.0, 22.0)));
    const QFontMetricsF metrics(font);
    double widest = 1;
    for (int node = 0; node < spaceLayout_.graph->size(); ++node)
        widest = std::max(widest, metrics.horizontalAdvance(toQt(spaceLayout_.puzzle->writeState(
                                      spaceLayout_.graph->state(node)))));

    const double shrink = std::min(1.0, (room.width() - padding) / widest);
    if (font.pixelSize() * shrink < smallestType) return; // the picture alone must do
    font.setPixelSize(static_cast<int>(font.pixelSize() * shrink));
    nameFont_ = font;
    const double forName = widest * shrink + padding;
    const double forPicture = miniature_.aspect(spaceLayout_.puzzle->start()) * room.height();
    if (spaceLayout_.hasDrawings && room.height() >= 26 && forName + forPicture <= room.width())
        pictureWidth_ = forPicture;
    stateSize_ = {forName + pictureWidth_, pictureWidth_ > 0
                                               ? room.height()
                                               : std::min(room.height(), 2.0 * font.pixelSize())};
}

void GraphPainter::paintNamedState(State state, const QRectF& inside) {
    if (pictureWidth_ > 0)
        miniature_.paint(painter_, state,
                         {inside.topLeft(), QSizeF(pictureWidth_, inside.height())});
    painter_.save();
    painter_.setFont(nameFont_.value_or(QFont()));
    painter_.setPen(theme().text);
    painter_.drawText(inside.adjusted(pictureWidth_, 0, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                      toQt(spaceLayout_.puzzle->writeState(state)));
    painter_.restore();
}

void GraphPainter::paintCurves(const Overlay& overlay) {
    const std::optional<int> focus = spaceLayout_.find(overlay.focus);
    const double middle = projection_(spaceLayout_.bounds.center()).x();
    painter_.setBrush(Qt::NoBrush);
    for (const SpaceLayout::Link& link : spaceLayout_.links) {
        if (!spaceLayout_.isCurved(link)) continue;
        const QLineF straight(pixelOf(link.from), pixelOf(link.to));
        const double outwards = straight.center().x() < middle ? -1 : 1;
        const QPointF bend = straight.dy() == 0
                                 ? QPointF(0, -projection_.scale)
                                 : QPointF(outwards * std::min(0.9 * stateSize_.width(),
                                                               0.4 * std::abs(straight.dy())),
                                           0);
        const QPointF control = straight.center() + bend;
        const QLineF last(control, outsideState({straight.p2(), control}).p1());
        QPainterPath curve(straight.p1());
        curve.quadTo(control, last.p2());
        QList<QLineF> barbs;
        if (link.oneWay) addArrowhead(barbs, last, std::min(projection_.scale / 4, 7.0));

        const bool inFocus = link.from == focus || (!link.oneWay && link.to == focus);
        painter_.setPen(
            QPen(blend(theme().quietText, theme().card, inFocus ? 0.2 : 0.72), inFocus ? 2 : 1));
        painter_.drawPath(curve);
        painter_.drawLines(barbs);
    }
}

} // namespace statewalk::gui
