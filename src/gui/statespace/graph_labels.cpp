// The words and figures that GraphPainter writes on the graph.

#include "gui/statespace/graph_painter.h"
#include "gui/statespace/route_marks.h"
#include "paint/theme.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>

namespace statewalk::gui {

void GraphPainter::paintCosts() {
    if (!boards_ || spaceLayout_.puzzle->costsAreEqual()) return;
    constexpr int mostCosts = 400;
    painter_.save();
    QFont font = painter_.font();
    font.setPixelSize(qRound(std::clamp(projection_.scale / 6, 10.0, 20.0)));
    painter_.setFont(font);
    painter_.setPen(theme().text);
    const auto& arcs = spaceLayout_.graph->arcs();
    for (int shown = 0; const SpaceLayout::Link& link : spaceLayout_.links) {
        const QPointF middle = (pixelOf(link.from) + pixelOf(link.to)) / 2;
        if (link.from == link.to || !projection_.screen.contains(middle)) continue;
        QString text = QString::fromStdString(writeNumber(arcs[link.arc].cost));
        for (const int back : spaceLayout_.graph->arcsInto(link.from))
            if (arcs[back].from == link.to && arcs[back].cost != arcs[link.arc].cost)
                text += QString::fromStdString(" / " + writeNumber(arcs[back].cost));
        QRectF box({}, painter_.fontMetrics().size(0, text));
        box.moveCenter(middle);
        painter_.fillRect(box, theme().card);
        painter_.drawText(box, Qt::AlignCenter, text);
        ++shown;
        if (shown == mostCosts) break;
    }
    painter_.restore();
}

/// Shades each square of a maze by its distance from the goal. Close up, it writes that distance.
void GraphPainter::paintDistances(const Overlay& overlay) {
    const bool numbered = projection_.scale >= scaleForNumbers;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, numbered);
    QFont font = painter_.font();
    font.setPixelSize(
        std::max(1, qRound(projection_.scale * (spaceLayout_.highestCost < 99.5 ? 0.46 : 0.37))));
    painter_.setFont(font);
    // The numbers hide most of the best route's line, so its squares stand out instead.
    std::vector<bool> onBestRoute(spaceLayout_.places.size());
    for (const int node : overlay.best)
        onBestRoute[node] = true;
    for (int node = 0; node < std::ssize(spaceLayout_.places); ++node) {
        if (!sight_.contains(pixelOf(node))) continue;
        const double cost = spaceLayout_.costs[node];
        const bool known = overlay.hints && std::isfinite(cost);
        const QColor colour =
            known ? distanceColour(cost / std::max(spaceLayout_.highestCost, 1.0)) : theme().line;
        const QRectF frame = frameAt(pixelOf(node));
        if (!numbered) {
            painter_.fillRect(frame, colour);
            continue;
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(onBestRoute[node] ? theme().good : colour);
        painter_.drawEllipse(frame);
        painter_.setPen(onBestRoute[node] ? theme().card : theme().text);
        if (known)
            painter_.drawText(frame, Qt::AlignCenter | Qt::TextDontClip,
                              QString::number(cost, 'f', 0));
    }
    painter_.restore();
}

void GraphPainter::paintFlagAt(QPointF place, const QString& text, const QColor& colour) {
    const QPointF pixel = projection_(place);
    if (!sight_.contains(pixel)) return;
    const QSizeF size = flagSize(painter_, text);
    const double clearance = std::max(stateSize_.height(), 10.0) / 2 + size.height() / 2 + 5;
    const QPointF outwards(0,
                           place.y() > spaceLayout_.bounds.center().y() ? clearance : -clearance);
    const QPointF aside((std::max(stateSize_.width(), 10.0) + size.width()) / 2 + 6, 0);
    // The first side where it is in sight, and covers no other flag.
    QRectF flag({}, size);
    for (const QPointF offset : {outwards, -aside, aside, -outwards}) {
        flag.moveCenter(pixel + offset);
        const auto covers = [&](const QRectF& other) { return other.intersects(flag); };
        if (projection_.screen.contains(flag) && std::ranges::none_of(flags_, covers)) break;
    }
    flags_.push_back(paintFlag(painter_, flag.center(), projection_.screen, text, colour));
}

} // namespace statewalk::gui
