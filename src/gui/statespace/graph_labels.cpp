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
    // Between crowded rows, the figures would cover each other until someone zooms in.
    const bool crowded = spaceLayout_.links.size() > 1.5 * spaceLayout_.places.size();
    if (spaceLayout_.inRows && crowded && projection_.scale < 110) return;
    constexpr int mostCosts = 400;
    painter_.save();
    QFont font = painter_.font();
    font.setPixelSize(qRound(std::clamp(projection_.scale / 6, 10.0, 20.0)));
    painter_.setFont(font);
    painter_.setPen(theme().text);
    const auto& arcs = spaceLayout_.graph->arcs();
    for (int shown = 0; const SpaceLayout::Link& link : spaceLayout_.links) {
        const QPointF middle = (pixelOf(link.from) + pixelOf(link.to)) / 2;
        if (link.from == link.to || spaceLayout_.isCurved(link) ||
            !projection_.screen.contains(middle))
            continue;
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
    const double letters = projection_.scale * (spaceLayout_.highestCost < 99.5 ? 0.5 : 0.39);
    QFont quiet = painter_.font();
    quiet.setPixelSize(std::max(8, qRound(0.9 * letters)));
    quiet.setWeight(QFont::Medium);
    QFont bold = painter_.font();
    bold.setPixelSize(std::max(8, qRound(letters)));
    bold.setBold(true);
    const std::vector<bool> onBestRoute = nodesOnBestRoute(overlay);
    for (int node = 0; node < std::ssize(spaceLayout_.places); ++node) {
        if (!sight_.contains(pixelOf(node))) continue;
        const double cost = spaceLayout_.costs[node];
        const bool known = overlay.hints && std::isfinite(cost);
        const QColor colour =
            known ? colourForDistanceToGoal(cost / std::max(spaceLayout_.highestCost, 1.0))
                  : theme().line;
        const QRectF frame = frameAt(pixelOf(node));
        if (frame.height() >= smallestKeptClear) taken_.push_back(frame);
        if (!numbered) {
            painter_.fillRect(frame, colour);
            continue;
        }
        const bool best = onBestRoute[node];
        const double radius = frame.height() * (best ? 0.5 : 0.42);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(best ? theme().good : colour);
        painter_.drawEllipse(frame.center(), radius, radius);
        painter_.setPen(best ? theme().card : theme().text);
        painter_.setFont(best ? bold : quiet);
        if (known)
            painter_.drawText(frame, Qt::AlignCenter | Qt::TextDontClip,
                              QString::number(cost, 'f', 0));
    }
    painter_.restore();
}

/// The nearest place that is in sight and covers nothing. Outwards from the middle is tried first.
std::optional<QRectF> GraphPainter::roomForFlag(QPointF pixel, QSizeF size) const {
    const QPointF middle = projection_(spaceLayout_.bounds.center());
    const double down = pixel.y() > middle.y() ? 1 : -1;
    const double right = pixel.x() > middle.x() ? 1 : -1;
    const QSizeF touching = (stateSize_.expandedTo({10, 10}) + size) / 2;
    QRectF flag({}, size);
    // A flag that is close to another state would seem to belong to that one.
    const auto covers = [&](const QRectF& other) {
        const double margin = other.contains(pixel) ? 0 : 8;
        return other.adjusted(-margin, -margin, margin, margin).intersects(flag);
    };
    for (const double gap : {6, 14, 26, 44, 70, 110, 170, 260})
        for (const QPointF way :
             {QPointF(0, 1), {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            flag.moveCenter(pixel + QPointF(right * way.x() * (touching.width() + gap),
                                            down * way.y() * (touching.height() + gap)));
            if (projection_.screen.contains(flag) && std::ranges::none_of(taken_, covers))
                return flag;
        }
    return {};
}

void GraphPainter::paintFlagAt(QPointF place, const QString& text, const QColor& colour) {
    const QPointF pixel = projection_(place);
    if (!sight_.contains(pixel)) return;
    const auto flag = roomForFlag(pixel, flagSize(painter_, text));
    if (!flag) return paintHalo(place, colour);
    painter_.setPen(QPen(colour, 2.5));
    painter_.drawLine(outsideState({pixel, flag->center()}));
    taken_.push_back(paintFlag(painter_, flag->center(), projection_.screen, text, colour));
}

} // namespace statewalk::gui
