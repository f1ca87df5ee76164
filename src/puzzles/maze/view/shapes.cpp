#include "puzzles/maze/view/shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "puzzles/maze/view/cell_layer.h"
#include "puzzles/maze/view/sprites.h"

namespace statewalk::maze {
namespace {

// How many pixels wide a cell must be, for a detail to be worth painting.
constexpr double pixelsForMarks = 12;
constexpr double pixelsForFinery = 22;

bool isDark() {
    return theme().card.lightness() < 128;
}

QColor wallColour() {
    if (theme().outlined) return isDark() ? Qt::white : Qt::darkGray;
    return isDark() ? QColor(0x7d879b) : QColor(0x3a465e);
}

QColor floorColour() {
    return isDark() ? QColor(0x161b26) : QColor(0xf7f9fc);
}

CellLayer::Colours groundColours() {
    CellLayer::Colours colours{wallColour().rgb(), floorColour().rgb()};
    const QColor mud = isDark() ? QColor(0x80602a) : QColor(0xc99a4b);
    for (int cost = 2; cost < std::ssize(colours); ++cost)
        colours[cost] = blend(floorColour(), mud, 0.1 + cost / 10.0).rgb();
    return colours;
}

/// Without marks, only their colour tells the frontier and the solution, so it is stronger.
CellLayer::Colours visitedColours(bool marked) {
    CellLayer::Colours colours{};
    const auto wash = [&](Role role, QColor colour, int alpha) {
        colour.setAlpha(alpha);
        colours[static_cast<int>(role)] = colour.rgba();
    };
    wash(Role::Expanded,
         isDark() ? QColor(0x1f4fb8) : blend(theme().quietText, theme().accent, 0.6),
         isDark() ? 105 : 70);
    wash(Role::Frontier, roleColour(Role::Frontier), marked ? 115 : 255);
    wash(Role::CutOff, roleColour(Role::CutOff), 70);
    wash(Role::Solution, roleColour(Role::Solution), marked ? 120 : 255);
    return colours;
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
    const double pixels = pixelsPerCell(painter);
    if (pixels < pixelsForMarks) return;
    if (pixels >= pixelsForFinery) layer.rule(QColor(128, 140, 165, 45));
    layer.forEachCell([&](const QRectF& cell, int cost) {
        if (cost > plainFloor) paintCost(painter, cell, cost, pixels >= pixelsForFinery);
    });
}

void paintVisitedCells(QPainter& painter, const Sprite& sprite) {
    const CellLayer layer(painter, *sprite.bulk);
    const bool marked = pixelsPerCell(painter) >= pixelsForMarks;
    layer.fill(visitedColours(marked));
    if (!marked) return;
    const bool close = pixelsPerCell(painter) >= pixelsForFinery;
    layer.forEachCell([&](const QRectF& cell, int value) {
        const auto role = static_cast<Role>(value);
        // Expanded cells are many, so theirs is a small mark, and is left out sooner.
        if (role != Role::Unborn && (role != Role::Expanded || close))
            paintNodeDot(painter, cell.center(), role == Role::Expanded ? 9 : 20, role);
    });
}

QRectF changedCells(const Sprite& before, const Sprite& after) {
    return areaOfChange(*before.bulk, *after.bulk);
}

void paintTrail(QPainter& painter, const Sprite& sprite) {
    const bool walked = sprite.role == Role::Solution;
    const double pixels = pixelsPerCell(painter);
    const QColor colour = walked ? walkerColour() : blend(theme().accent, floorColour(), 0.25);
    const double width = std::clamp(cellSize * 2 / pixels, walked ? 26.0 : 10.0, cellSize);
    const QRectF exposed = exposedArea(painter);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    const std::vector<Point>& points = sprite.bulk->points;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QLineF line(toQt(points[i - 1]), toQt(points[i]));
        const QRectF box = QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + width / 2);
        if (!box.intersects(exposed)) continue;
        const bool slants = line.dx() != 0 && line.dy() != 0;
        painter.setRenderHint(QPainter::Antialiasing, slants && pixels >= pixelsForMarks);
        if (!slants)
            painter.fillRect(box, colour); // many times faster than a line
        else
            painter.drawLine(line);
    }
}

void paintMarker(QPainter& painter, const Sprite& sprite) {
    if (sprite.id == CaptionId) {
        const int height = std::min(125, 850 / static_cast<int>(sprite.label.size()));
        return paintLabel(painter, boxOf(sprite), sprite.label, height, theme().text);
    }
    if (!scaleFigure(painter, sprite)) return;
    const QRectF pad(-44, -44, 88, 88);
    const bool isGoal = sprite.role == Role::Solution;
    const QColor colour = isGoal ? QColor(0x178a4e) : pieceColour(0);
    fillRounded(painter, pad, 20, lit(pad.topLeft(), pad.bottomLeft(), colour, 0.15));
    if (isGoal)
        paintFlag(painter);
    else
        paintLabel(painter, pad, sprite.label, 62);
}

} // namespace statewalk::maze
