#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "puzzles/graph/view/shapes.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

constexpr std::size_t mostInABatch = 4'000; // more would be a blot, and slow to paint

/// The indices of the lines or dots in sight, thinned out if they are too many.
std::vector<std::size_t> inSight(const QPainter& painter, const BatchData& bulk,
                                 std::size_t pointsEach) {
    const QRectF sight = painter.worldTransform().inverted().mapRect(QRectF(painter.viewport()));
    std::vector<std::size_t> seen;
    for (std::size_t i = 0; i < bulk.points.size(); i += pointsEach) {
        const auto [left, right] = std::minmax(bulk.points[i].x, bulk.points[i + pointsEach - 1].x);
        const auto [top, bottom] = std::minmax(bulk.points[i].y, bulk.points[i + pointsEach - 1].y);
        if (right >= sight.left() && left <= sight.right() && bottom >= sight.top() &&
            top <= sight.bottom())
            seen.push_back(i);
    }
    if (seen.size() <= mostInABatch) return seen;
    for (std::size_t i = 0; i < mostInABatch; ++i)
        seen[i] = seen[i * seen.size() / mostInABatch];
    seen.resize(mostInABatch);
    return seen;
}

} // namespace

void paintEdge(QPainter& painter, const Sprite& sprite) {
    QPolygonF line = toPolygon(sprite.bulk ? sprite.bulk->points
                                           : std::vector{sprite.size * -0.5, sprite.size * 0.5});
    const bool onRoute = sprite.role == Role::Solution || sprite.role == Role::Frontier;
    const bool inTree = sprite.role == Role::Expanded;
    QPen pen(blend(theme().quietText, theme().card, 0.55), 5, Qt::SolidLine, Qt::FlatCap);
    if (onRoute)
        pen = QPen(roleColour(sprite.role), 12, Qt::SolidLine, Qt::FlatCap);
    else if (sprite.home)
        pen = QPen(theme().accent, 6, Qt::SolidLine, Qt::FlatCap);
    else if (inTree || theme().outlined)
        pen = QPen(theme().text, inTree ? (theme().outlined ? 5 : 8) : 2.5, Qt::SolidLine,
                   Qt::FlatCap);
    pen.setWidthF(std::max(pen.widthF(), 1 / painter.worldTransform().m11()));
    if (sprite.role == Role::Frontier) pen.setDashPattern({1.2, 0.7});
    painter.setPen(pen);
    if (sprite.tint == 0) return painter.drawPolyline(line);

    // The line stops inside the arrow's head, so that the tip is sharp.
    constexpr double head = 20;
    const QPointF tip = line.last();
    while (line.size() > 1 && QLineF(tip, line.last()).length() < head)
        line.removeLast();
    QLineF shaft(tip, line.last());
    shaft.setLength(head - 2);
    painter.drawPolyline(line << shaft.p2());
    const double wing = onRoute ? 13 : 10;
    painter.translate(tip);
    painter.rotate(-shaft.angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({{0, 0}, {head, -wing}, {head, wing}}));
}

/// Its points are dots where each has a role in `cells`, and otherwise the ends of lines.
void paintEdgeBatch(QPainter& painter, const Sprite& sprite) {
    const BatchData& bulk = *sprite.bulk;
    if (!bulk.cells.empty()) {
        const double radius = std::max(24.0, 2.5 / painter.worldTransform().m11());
        painter.setRenderHint(QPainter::Antialiasing, bulk.cells.size() < mostInABatch / 4);
        for (const std::size_t i : inSight(painter, bulk, 1))
            paintNodeDot(painter, toQt(bulk.points[i]), radius, static_cast<Role>(bulk.cells[i]));
        return;
    }
    const bool isRoute = sprite.role == Role::Solution;
    QPen pen(isRoute ? theme().good : blend(theme().quietText, theme().card, 0.55),
             isRoute ? 3 : 0);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setRenderHint(QPainter::Antialiasing, bulk.points.size() < mostInABatch);
    for (const std::size_t i : inSight(painter, bulk, 2))
        painter.drawLine(toQt(bulk.points[i]), toQt(bulk.points[i + 1]));
}

} // namespace statewalk::graph
