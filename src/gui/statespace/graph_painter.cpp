#include "gui/statespace/graph_painter.h"

#include "gui/parts/node_marks.h"
#include "gui/parts/stamps.h"
#include "gui/statespace/route_marks.h"
#include "paint/theme.h"

#include <cmath>
#include <map>

namespace statewalk::gui {
namespace {

// Smooth or broad lines cost several times more than plain ones, so only a few get them.
constexpr int mostSmoothLines = 1500;
constexpr int mostBroadLines = 400;
constexpr double smallestDot = 2.5;

} // namespace

GraphPainter::GraphPainter(QPainter& painter, const SpaceLayout& spaceLayout,
                           const Projection& projection, const Miniature& miniature)
    : painter_(painter), spaceLayout_(spaceLayout), projection_(projection), miniature_(miniature),
      boards_(!spaceLayout.isGrid && showsBoards(spaceLayout, projection)) {
    if (boards_) {
        const double aspect = miniature.aspect(spaceLayout.puzzle->start());
        const double width = std::min(0.78 * projection.stretch, 0.68 * aspect) * projection.scale;
        stateSize_ = {width, width / aspect + 2};
        if (spaceLayout.inRows) makeRoomForNames();
    } else if (spaceLayout.isGrid) {
        stateSize_ = projection.scale >= scaleForNumbers
                         ? QSizeF(0.9, 0.9) * projection.scale
                         : QSizeF(0.8 * projection.stretch, 0.8) * projection.scale;
    } else {
        const double diameter = std::min(0.45 * projection.scale, 13.0);
        stateSize_ = {diameter, diameter};
    }
    const double margin = stateSize_.width() + 8;
    sight_ = projection.screen.adjusted(-margin, -margin, margin, margin);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool GraphPainter::showsBoards(const SpaceLayout& spaceLayout, const Projection& projection) {
    if (spaceLayout.inRows)
        return projection.scale >= 20 && projection.scale * projection.stretch >= 36;
    constexpr double mostBoards = 200;
    const double area = projection.screen.width() * projection.screen.height();
    return projection.scale * std::sqrt(projection.stretch) >=
           std::max(44.0, std::sqrt(area / mostBoards));
}

bool GraphPainter::inSight(const QLineF& line) const {
    const auto [left, right] = std::minmax({line.x1(), line.x2()});
    const auto [top, bottom] = std::minmax({line.y1(), line.y2()});
    return right >= sight_.left() && left <= sight_.right() && bottom >= sight_.top() &&
           top <= sight_.bottom();
}

QRectF GraphPainter::frameAt(QPointF pixel) const {
    return {pixel - QPointF(stateSize_.width(), stateSize_.height()) / 2, stateSize_};
}

QLineF GraphPainter::outsideState(const QLineF& line, double mostCovered) const {
    const double covered =
        std::min({(stateSize_.width() / 2 + 1) / (std::abs(line.dx()) + 1e-9),
                  (stateSize_.height() / 2 + 1) / (std::abs(line.dy()) + 1e-9), mostCovered});
    return {line.pointAt(covered), line.p2()};
}

QLineF GraphPainter::between(int from, int to) const {
    const QPointF first = outsideState({pixelOf(from), pixelOf(to)}, 0.45).p1();
    return {first, pixelOf(to) - (first - pixelOf(from))};
}

void GraphPainter::paintLinks(bool faint) {
    // Where there are many, the long lines would bury the states.
    const bool crowded = spaceLayout_.links.size() > 2 * spaceLayout_.places.size();
    const double longLine = 6 * projection_.scale * projection_.stretch;
    const double arrowSize = std::min(projection_.scale / 4, 7.0);
    QList<QLineF> lines;
    QList<QLineF> longLines;
    QList<QPointF> loops;
    QPoint lastEnd;
    for (const SpaceLayout::Link& link : spaceLayout_.links) {
        const QLineF line(pixelOf(link.from), pixelOf(link.to));
        if (!inSight(line) || spaceLayout_.isCurved(link)) continue;
        if (link.from == link.to && boards_) loops << frameAt(line.p1()).topRight();
        // Far out, many moves fall on one pixel.
        if (const QPoint end = line.p2().toPoint();
            projection_.scale < 3 && std::exchange(lastEnd, end) == end)
            continue;
        (crowded && line.length() > longLine ? longLines : lines) << line;
        if (link.oneWay && arrowSize >= 3)
            addArrowhead(lines, between(link.from, link.to), arrowSize);
    }
    painter_.setRenderHint(QPainter::Antialiasing,
                           lines.size() + longLines.size() <= mostSmoothLines);
    painter_.setPen(QPen(blend(theme().quietText, theme().card, 0.82), 0));
    painter_.drawLines(longLines);
    const double width =
        spaceLayout_.links.size() <= mostBroadLines && projection_.scale > 12 ? 2 : 0;
    painter_.setPen(QPen(blend(theme().quietText, theme().card, faint ? 0.65 : 0.2), width));
    painter_.drawLines(lines);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setBrush(Qt::NoBrush);
    for (const QPointF corner : loops)
        painter_.drawEllipse(corner, projection_.scale / 8, projection_.scale / 8);
}

void GraphPainter::paintRoutes(const Overlay& overlay) {
    const double thin = std::clamp(projection_.scale / 9, 2.6, 6.0);
    const bool numbered = spaceLayout_.isGrid && projection_.scale >= scaleForNumbers;
    paintWay(overlay.route, routePen(numbered ? 1.15 * projection_.scale : thin * 3));
    if (overlay.route.size() > 1 && !numbered) paintWay(overlay.best, casingPen(thin));
    paintWay(overlay.best, bestRoutePen(thin));
}

std::vector<bool> GraphPainter::nodesOnBestRoute(const Overlay& overlay) const {
    std::vector<bool> onIt(spaceLayout_.places.size());
    for (const int node : overlay.best)
        onIt[node] = true;
    return onIt;
}

void GraphPainter::paintSpace(const Overlay& overlay) {
    if (spaceLayout_.inRows) paintCurves(overlay);
    paintLinks(overlay.searching || (spaceLayout_.isGrid && projection_.scale < scaleForNumbers));
    const bool distances = spaceLayout_.isGrid && !overlay.searching;
    const bool routesOnTop = distances && projection_.scale < scaleForNumbers;
    if (!routesOnTop) paintRoutes(overlay);
    paintCosts();
    if (distances)
        paintDistances(overlay);
    else
        paintStates(overlay);
    if (routesOnTop) paintRoutes(overlay);
}

void GraphPainter::paintWay(const std::vector<int>& nodes, QPen pen) {
    if (nodes.empty()) return;
    constexpr double shortestLine = 9; // far out, several moves make one line
    QList<QLineF> lines;
    QPointF last = pixelOf(nodes.front());
    for (const int& node : nodes) {
        const QLineF line(last, pixelOf(node));
        if ((line.p2() - last).manhattanLength() < shortestLine && &node != &nodes.back()) continue;
        if (inSight(line)) lines << line;
        last = line.p2();
    }
    if (lines.size() > mostBroadLines) pen.setWidth(0);
    painter_.setPen(pen);
    painter_.drawLines(lines);
}

void GraphPainter::paintStates(const Overlay& overlay) {
    std::map<Role, QList<QPointF>> dots;
    const std::vector<bool> onBestRoute = nodesOnBestRoute(overlay);
    for (int node = 0; node < std::ssize(spaceLayout_.places); ++node) {
        const Role role = overlay.role(node);
        if (role == Role::Unborn && stateSize_.width() < smallestDot) continue; // lines will do
        if (!sight_.contains(pixelOf(node))) continue;
        if (stateSize_.height() >= smallestKeptClear) taken_.push_back(frameAt(pixelOf(node)));
        if (boards_)
            paintBoard(node, role, onBestRoute[node]);
        else
            dots[role] << pixelOf(node);
    }
    for (const Role role :
         {Role::Unborn, Role::CutOff, Role::Expanded, Role::Solution, Role::Frontier})
        paintDots(dots[role], role);
}

void GraphPainter::paintBoard(int node, Role role, bool onBestRoute) {
    const QRectF frame = frameAt(pixelOf(node));
    if (role == Role::Unborn && onBestRoute) {
        painter_.setPen(QPen(theme().good, 3));
        painter_.setBrush(blend(theme().card, theme().good, 0.2));
        painter_.drawRoundedRect(frame, 4, 4);
    } else if (role == Role::Unborn) {
        stamp(painter_, frame, role, [](QPainter& once, const QRectF& area, Role /*role*/) {
            once.setPen(QPen(blend(theme().line, theme().quietText, 0.35), 0));
            once.setBrush(theme().card);
            once.drawRoundedRect(area, 4, 4);
        });
    } else {
        stamp(painter_, frame, role, paintNodeFrame);
    }
    if (const State state = spaceLayout_.graph->state(node); nameFont_)
        paintNamedState(state, frame.adjusted(3, 2, -3, -2));
    else
        miniature_.paint(painter_, state, frame.adjusted(2, 2, -2, -2));
    if (role != Role::Unborn) paintNodeDot(painter_, frame.topRight(), 4.5, role);
}

void GraphPainter::paintDots(const QList<QPointF>& pixels, Role role) {
    if (pixels.empty()) return;
    const double diameter = stateSize_.width() * (spaceLayout_.isGrid ? 0.7 : 1);
    const double least = role == Role::Frontier ? 3 : role == Role::Solution ? 2 : 1.2;
    const double radius = std::max(diameter / (role == Role::Unborn ? 2.6 : 2), least);
    stampNodeDots(painter_, pixels, radius, role);
}

void GraphPainter::paintChosenMove(int arc) {
    const StateGraph::Arc& move = spaceLayout_.graph->arcs()[arc];
    paintHalo(spaceLayout_.places[move.from], theme().accent);
    paintHalo(spaceLayout_.places[move.to], theme().accent);
    QList<QLineF> arrow{between(move.from, move.to)};
    addArrowhead(arrow, QLineF(arrow.first()), 9);
    painter_.setPen(QPen(theme().accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLines(arrow);
}

void GraphPainter::paintHalo(QPointF place, const QColor& colour) {
    const double gap = boards_ ? 3 : std::max(3.0, 7 - stateSize_.width() / 2);
    const QRectF halo = frameAt(projection_(place)).adjusted(-gap, -gap, gap, gap);
    const double corner = boards_ ? 6 : halo.width() / 2;
    painter_.setPen(QPen(colour, boards_ ? 4 : 3));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(halo, corner, corner);
}

} // namespace statewalk::gui
