#include "puzzles/maze/view/shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "puzzles/maze/view/cell_layer.h"
#include "puzzles/maze/view/sprites.h"

namespace statewalk::maze {
namespace {

// How many pixels wide a cell must be, for a detail to be worth painting.
constexpr double pixelsForLines = 4;
constexpr double pixelsForMarks = 12;
constexpr double pixelsForFinery = 22;

constexpr int highestCost = 9;

bool isDark() {
    return theme().card.lightness() < 128;
}

QColor wallColour() {
    if (theme().outlined) return isDark() ? Qt::white : Qt::darkGray;
    return isDark() ? QColor(0x0a0d16) : QColor(0x2f3c63);
}

QColor floorColour() {
    if (!isDark()) return {0xf7f9fc};
    return theme().outlined ? QColor(0x161b26) : QColor(0x566484);
}

CellLayer::Colours groundColours() {
    CellLayer::Colours colours{wallColour().rgb(), floorColour().rgb()};
    const QColor mud = isDark() ? QColor(0x9a7433) : QColor(0xc99a4b);
    for (int cost = 2; cost <= highestCost; ++cost)
        colours[cost] = blend(floorColour(), mud, 0.1 + cost / 10.0).rgb();
    return colours;
}

/// Among tiny cells, the usual dark green would pass for a wall.
QColor brightSolution() {
    return isDark() || theme().outlined ? roleColour(Role::Solution) : QColor(0x00b050);
}

/// Where cells are too small for a line, only their colour tells the solution.
CellLayer::Colours visitedColours(bool withLine) {
    CellLayer::Colours colours{};
    for (int shade = 0; shade < FloodCell::shades; ++shade) {
        const auto set = [&](Role role, const QColor& colour) {
            colours[FloodCell{role, shade}.packed()] = colour.rgb();
        };
        const QColor explored = distanceColour(shade / (FloodCell::shades - 1.0));
        set(Role::Expanded, explored);
        set(Role::Frontier, roleColour(Role::Frontier));
        set(Role::CutOff, blend(explored, floorColour(), 0.6));
        set(Role::Solution, withLine ? explored : brightSolution());
    }
    return colours;
}

void paintLine(QPainter& painter, const std::vector<Point>& points, double width,
               const QColor& colour, bool rounded = false) {
    const double pixels = pixelsPerCell(painter);
    const QRectF exposed = exposedArea(painter);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QLineF line(toQt(points[i - 1]), toQt(points[i]));
        const QRectF box = QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + width / 2);
        if (!box.intersects(exposed)) continue;
        const bool slants = line.dx() != 0 && line.dy() != 0;
        const bool smooth =
            slants ? pixels >= pixelsForMarks : rounded && pixels >= pixelsForFinery;
        painter.setRenderHint(QPainter::Antialiasing, smooth);
        if (slants || smooth)
            painter.drawLine(line);
        else
            painter.fillRect(box, colour); // many times faster than a line
    }
}

void paintFloodMark(QPainter& painter, QPointF centre, Role role, bool close) {
    if (role == Role::CutOff) paintNodeDot(painter, centre, 20, role);
    // Explored cells are many, so theirs is a faint mark, and is left out sooner.
    if (role == Role::Expanded && close)
        painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), QColor(0, 0, 0, 60));
    if (role != Role::Frontier) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().card);
    painter.drawEllipse(centre, 22, 22);
}

void paintInHand(QPainter& painter) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair(QColor(0x3d2c00), 26), {QColor(0xffd23e), 14}}) {
        painter.setPen(QPen(colour, width));
        painter.drawEllipse(QPointF(), 38, 38);
    }
}

/// Hatching and the number, so that a cost does not depend on seeing colours.
void paintCost(QPainter& painter, const QRectF& cell, int cost, bool withNumber) {
    const QColor ink = blend(floorColour(), theme().text, 0.75);
    painter.setPen(QPen(ink, 0));
    painter.drawLine(cell.bottomRight() - QPointF(45, 5), cell.bottomRight() - QPointF(5, 45));
    if (!withNumber)
        return painter.drawLine(cell.bottomLeft() + QPointF(8, -8),
                                cell.topRight() + QPointF(-8, 8));
    painter.drawLine(cell.bottomRight() - QPointF(25, 5), cell.bottomRight() - QPointF(5, 25));
    paintLabel(painter, QRectF(cell.topLeft(), QSizeF(44, 50)), std::to_string(cost), 42,
               theme().text);
}

void paintFlag(QPainter& painter) {
    painter.setPen(QPen(Qt::white, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawLine(QPointF(-17, -27), QPointF(-17, 28));
    painter.drawPolygon(QList<QPointF>{{-17, -27}, {24, -12}, {-17, 3}});
}

} // namespace

void paintGround(QPainter& painter, const Sprite& sprite) {
    const CellLayer layer(painter, *sprite.bulk);
    layer.fillRim(boxOf(sprite), wallColour());
    layer.fill(groundColours());
}

void paintRelief(QPainter& painter, const Sprite& sprite) {
    const CellLayer layer(painter, *sprite.bulk);
    if (sprite.tint > 0) {
        CellLayer::Colours washes{};
        for (int cost = 2; cost <= highestCost; ++cost)
            washes[cost] = qRgba(120, 80, 20, 10 + 5 * cost);
        layer.fill(washes);
    }
    const double pixels = pixelsPerCell(painter);
    if (pixels < pixelsForMarks) return;
    if (pixels >= pixelsForFinery) {
        QColor line = wallColour(); // so that it does not show on the walls
        line.setAlpha(isDark() ? 70 : 30);
        layer.rule(line);
        if (!theme().outlined) layer.castShadows(QColor(10, 20, 60, 40));
    }
    layer.forEachCell([&](const QRectF& cell, int cost) {
        if (cost > plainFloor) paintCost(painter, cell, cost, pixels >= pixelsForFinery);
    });
}

void paintVisitedCells(QPainter& painter, const Sprite& sprite) {
    const CellLayer layer(painter, *sprite.bulk);
    const double pixels = pixelsPerCell(painter);
    layer.fill(visitedColours(pixels >= pixelsForLines));
    if (pixels >= pixelsForMarks)
        layer.forEachCell([&](const QRectF& cell, int byte) {
            paintFloodMark(painter, cell.center(), FloodCell::unpack(byte).role,
                           pixels >= pixelsForFinery);
        });
    if (pixels < pixelsForLines) return;
    if (pixels < pixelsForMarks)
        return paintLine(painter, sprite.bulk->points, 85, brightSolution());
    paintLine(painter, sprite.bulk->points, 52, theme().card, true);
    paintLine(painter, sprite.bulk->points, 32, roleColour(Role::Solution), true);
}

void paintChoices(QPainter& painter, const Sprite& sprite) {
    painter.setPen(QPen(theme().accent, 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Point place : sprite.bulk->points) {
        const QPointF ahead = toQt(place * (11 / place.length()));
        const QPointF aside(-2 * ahead.y(), 2 * ahead.x());
        const QPointF middle = toQt(place);
        painter.drawPolyline(
            QList<QPointF>{middle - ahead + aside, middle + ahead, middle - ahead - aside});
    }
}

QRectF changedCells(const Sprite& before, const Sprite& after) {
    return areaOfChange(*before.bulk, *after.bulk);
}

void paintTrail(QPainter& painter, const Sprite& sprite) {
    const bool walked = sprite.role == Role::Solution;
    const double pixels = pixelsPerCell(painter);
    const QColor colour = walked ? walkerColour() : blend(theme().accent, floorColour(), 0.25);
    const double width = std::clamp(cellSize * 2 / pixels, walked ? 26.0 : 10.0, cellSize);
    paintLine(painter, sprite.bulk->points, width, colour);
}

void paintMarker(QPainter& painter, const Sprite& sprite) {
    if (sprite.id == CaptionId) {
        const int height = std::min(125, 850 / static_cast<int>(sprite.label.size()));
        return paintLabel(painter, boxOf(sprite), sprite.label, height, theme().text);
    }
    if (!scaleFigure(painter, sprite)) return;
    if (sprite.role == Role::Frontier) return paintInHand(painter);
    const QRectF pad(-46, -46, 92, 92);
    const bool isGoal = sprite.role == Role::Solution;
    const QColor colour = isGoal ? QColor(0x178a4e) : pieceColour(0);
    fillRounded(painter, pad + (QMarginsF() + 7), 26, Qt::white);
    fillRounded(painter, pad, 20, lit(pad.topLeft(), pad.bottomLeft(), colour, 0.15));
    if (isGoal)
        paintFlag(painter);
    else
        paintLabel(painter, pad, sprite.label, 62);
}

} // namespace statewalk::maze
