#include "gui/search/tree_painter.h"

#include "gui/parts/node_marks.h"
#include "gui/parts/stamps.h"
#include "paint/theme.h"

namespace statewalk::gui {
namespace {

// More than these could not be painted within a frame.
constexpr std::size_t mostPictures = 160;
constexpr std::size_t mostDots = 300;
constexpr std::size_t mostSmoothBranches = 40;

/// A card that the search has set aside has a frame that shows in the dark theme too.
void paintCardFrame(QPainter& painter, const QRectF& frame, Role role) {
    if (role != Role::Duplicate) return paintNodeFrame(painter, frame, role);
    painter.setPen(QPen(theme().quietText, 1.2, Qt::DotLine));
    painter.setBrush(theme().card);
    painter.drawRoundedRect(frame, 6, 6);
}

} // namespace

TreePainter::TreePainter(const Scene& scene, const QRect& area)
    : scene_(scene), area_(area), born_(scene.trace.nodesBornBy(scene.cursor)),
      labelsMoves_(labelsMoves(*scene.trace.puzzle())) {
    if (scene.closeUp == Trace::none)
        findVisible();
    else
        findCloseUp();
    if (scene.wholeCards && showsPictures()) setCutCardsAside();
}

QSizeF TreePainter::cardFor(const Puzzle& puzzle, double pictureAspect) {
    constexpr double width = 0.9;
    if (puzzle.statesHaveNames()) return {width, 2 * headHeight + footHeight};
    return {width, (width - 2 * padding) / std::max(pictureAspect, 1.15) + headHeight + footHeight};
}

double TreePainter::rowPitch(const Trace& trace, QSizeF card) {
    return card.height() + (trace.puzzle()->costsAreEqual() ? 0.24 : 0.5); // costs need room
}

QPointF TreePainter::pixelOf(int node) const {
    const auto close = closeXs_.find(node);
    const double x = close == closeXs_.end() ? scene_.layout.x(node) : close->second;
    return scene_.origin + QPointF(x * scene_.pitch.width(),
                                   scene_.trace.nodes()[node].depth * scene_.pitch.height());
}

bool TreePainter::showsPictures() const {
    constexpr double pitchForMoves = 17;
    return scene_.pitch.width() >= (labelsMoves_ ? pitchForMoves : pitchForPictures) &&
           visible_.size() <= mostPictures;
}

bool TreePainter::showsCosts() const {
    return showsPictures() && scene_.pitch.width() >= pitchForText &&
           !scene_.trace.puzzle()->costsAreEqual();
}

QPointF TreePainter::stem() const {
    return {0, showsCosts() ? scene_.pitch.width() * 0.26 : 0};
}

double TreePainter::dotRadius() const {
    return std::clamp(scene_.pitch.width() * 0.32, 2.0, 8.0);
}

void TreePainter::findVisible() {
    const TreeLayout& layout = scene_.layout;
    const QPointF origin = scene_.origin;
    const QSizeF pitch = scene_.pitch;
    const double left = (area_.left() - origin.x()) / pitch.width() - 0.5;
    const double right = (area_.right() - origin.x()) / pitch.width() + 0.5;
    const auto rowAt = [&](int y) { return (y - scene_.origin.y()) / scene_.pitch.height(); };
    const int top = static_cast<int>(std::max(0.0, rowAt(area_.top())));
    const int bottom =
        static_cast<int>(std::min(layout.rowCount() - 1.0, rowAt(area_.bottom()) + 1));
    for (int depth = top; depth <= bottom; ++depth) {
        const auto row = layout.row(depth);
        // Branches never cross, so those in sight are a run, however far off their ends are.
        const auto parentX = [this](const TreeLayout::Placed& placed) {
            const int parent = scene_.trace.nodes()[placed.node].parent;
            return parent == Trace::none ? placed.x : scene_.layout.x(parent);
        };
        const auto from = std::ranges::partition_point(
            row, [&](const auto& placed) { return std::max(placed.x, parentX(placed)) < left; });
        const auto to = std::ranges::partition_point(
            row, [&](const auto& placed) { return std::min(placed.x, parentX(placed)) <= right; });
        for (auto placed = from; placed < to; ++placed) {
            if (placed->node >= born_) continue;
            if (placed->x >= left && placed->x <= right) visible_.push_back(placed->node);
            if (depth > 0) branches_.push_back(placed->node);
        }
    }
}

void TreePainter::paint(QPainter& painter) const {
    if (visible_.size() > mostDots) {
        paintSpecks(painter);
        return paintSolution(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing, branches_.size() <= mostSmoothBranches);
    paintBranches(painter);
    paintSolution(painter);
    for (const int node : visible_)
        if (showsPictures())
            paintCard(painter, node);
        else
            stampNodeDots(painter, {pixelOf(node)}, dotRadius(),
                          scene_.trace.role(node, scene_.cursor));
    for (const int node : cut_)
        stampNodeDots(painter, {QPointF(pixelOf(node).x(), frameOf(node).top())}, dotRadius(),
                      scene_.trace.role(node, scene_.cursor));
    if (scene_.closeUp != Trace::none) paintWayFromStart(painter);
    if (showsPictures() && scene_.pitch.width() >= pitchForText) paintFigures(painter);
    if (showsMoves()) paintMoves(painter);
    if (showsPictures() && scene_.trace.puzzle()->statesHaveNames()) paintNames(painter);
    if (showsCosts()) paintCosts(painter);
}

void TreePainter::paintFirstStep(QPainter& painter) const {
    if (scene_.layout.rowCount() < 2 || !showsPictures()) return;
    const QPointF toEdge(0, scene_.card.height() / 2);
    QFont font = painter.font();
    font.setPixelSize(qRound(scene_.card.height() * 0.4));
    painter.save();
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().quietText, 1.5, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [x, node] : scene_.layout.row(1)) {
        painter.drawLine(pixelOf(scene_.trace.nodes()[node].parent) + toEdge,
                         pixelOf(node) - toEdge);
        painter.drawRoundedRect(frameOf(node), 6, 6);
        painter.drawText(frameOf(node), Qt::AlignCenter, QStringLiteral("?"));
    }
    painter.restore();
}

QRectF TreePainter::frameOf(int node) const {
    QRectF frame({}, scene_.card);
    frame.moveCenter(pixelOf(node));
    if (!isShrunken(node)) return frame;
    const double width = frame.width() * scene_.layout.widthOf(scene_.trace.nodes()[node]) *
                         (scene_.wideCards ? 0.75 : 1);
    return {frame.center().x() - width / 2, frame.top(), width, width};
}

bool TreePainter::isShrunken(int node) const {
    return scene_.layout.widthOf(scene_.trace.nodes()[node]) < 1;
}

QRectF TreePainter::pictureAreaOf(int node) const {
    const double unit = scene_.pitch.width();
    const double rim = padding * unit;
    if (isShrunken(node)) return frameOf(node) - (QMarginsF() + rim / 2);
    if (unit < pitchForText) return frameOf(node) - (QMarginsF() + rim);
    if (scene_.wideCards)
        return {frameOf(node).topLeft() + QPointF(0.03, 0.16) * unit, QSizeF(0.44, 0.44) * unit};
    const double head = scene_.trace.puzzle()->statesHaveNames() ? rim : headHeight * unit;
    return frameOf(node).adjusted(rim, head, -rim, -footHeight * unit);
}

void TreePainter::paintBranches(QPainter& painter) const {
    const QPointF toEdge(0, showsPictures() ? scene_.card.height() / 2 : 0);
    QList<QLineF> lines;
    for (const int node : branches_) {
        const QPointF bend = pixelOf(node) - toEdge - stem();
        lines.append({pixelOf(scene_.trace.nodes()[node].parent) + toEdge, bend});
        if (showsCosts()) lines.append({bend, bend + stem()});
    }
    painter.setPen(QPen(theme().quietText, branches_.size() <= mostSmoothBranches ? 1.6 : 0));
    painter.drawLines(lines);
}

void TreePainter::paintSolution(QPainter& painter) const {
    const Trace& trace = scene_.trace;
    const QPointF toEdge(0, showsPictures() ? scene_.card.height() / 2 : 0);
    const QRectF near = QRectF(area_).adjusted(-4, -4, 4, 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(roleColour(Role::Solution), 3, Qt::SolidLine, Qt::RoundCap));
    for (int cursor = scene_.cursor; cursor > 0 && trace.at(cursor).event == Event::Found;
         --cursor) {
        QPointF below = pixelOf(trace.at(cursor).node);
        for (int node = trace.nodes()[trace.at(cursor).node].parent; node != Trace::none;
             node = trace.nodes()[node].parent) {
            const QPointF above = pixelOf(node);
            if ((above - below).manhattanLength() < 4) continue; // too short to see
            if (near.intersects(QRectF(above, below).normalized().adjusted(-1, -1, 1, 1))) {
                painter.drawLine(above + toEdge, below - toEdge - stem());
                if (showsCosts()) painter.drawLine(below - toEdge - stem(), below - toEdge);
            }
            below = above;
        }
    }
}

void TreePainter::paintCard(QPainter& painter, int node) const {
    const Trace& trace = scene_.trace;
    const Trace::Entry& entry = trace.nodes()[node];
    const Role role = trace.role(node, scene_.cursor);
    const double unit = scene_.pitch.width();
    const QRectF frame = frameOf(node);
    stamp(painter, frame, role, paintCardFrame);

    const bool named = trace.puzzle()->statesHaveNames();
    if (!named && (!showsMoves() || entry.parent == Trace::none)) {
        painter.setOpacity(roleOpacity(role) < 1 ? 0.7 : 1);
        (isShrunken(node) ? scene_.smallMiniature : scene_.miniature)
            .paint(painter, entry.state, pictureAreaOf(node));
        painter.setOpacity(1);
    }

    // The mark stands where it hides nothing: under a shrunken card, or else at its top.
    if (unit < pitchForPictures) return; // the frame alone tells the role
    const double radius = std::clamp(unit * (roleOpacity(role) < 1 ? 0.06 : 0.045), 3.0, 9.0);
    const QPointF place =
        isShrunken(node)               ? QPointF(frame.center().x(), frame.bottom() + 2 * radius)
        : named || unit < pitchForText ? QPointF(frame.center().x(), frame.top())
                                       : frame.topRight() + QPointF(-0.1, 0.09) * unit;
    stampNodeDots(painter, {place}, radius, role);
}

/// Many nodes share each speck. The frontier's stand taller, and win the place.
void TreePainter::paintSpecks(QPainter& painter) const {
    constexpr int side = 4;
    const int columns = area_.width() / side + 1;
    const int rows = area_.height() / side + 1;
    std::vector<Role> specks(static_cast<std::size_t>(columns) * rows, Role::Unborn);
    std::vector<int> used;
    QList<QLineF> lines;
    for (const int node : visible_) {
        const QPointF pixel = pixelOf(node);
        if (!QRectF(area_).contains(pixel)) continue;
        const int cell =
            static_cast<int>(pixel.y() / side) * columns + static_cast<int>(pixel.x() / side);
        const Role role = std::min(scene_.trace.role(node, scene_.cursor), Role::CutOff);
        if (specks[cell] == Role::Unborn) {
            used.push_back(cell);
            const int parent = scene_.trace.nodes()[node].parent;
            const bool crowded = cell > 0 && specks[cell - 1] != Role::Unborn && cell % 8 != 0;
            if (parent != Trace::none && !crowded && scene_.pitch.height() > 2 * side)
                lines.append({pixelOf(parent), pixel});
        }
        if (specks[cell] == Role::Unborn || role < specks[cell]) specks[cell] = role;
    }
    painter.setPen(QPen(roleColour(Role::Duplicate), 0));
    painter.drawLines(lines);
    for (const int cell : used) {
        const int height = specks[cell] == Role::Frontier ? 2 * side : side;
        painter.fillRect(cell % columns * side, cell / columns * side, side, height,
                         roleColour(specks[cell]));
    }
}

void TreePainter::highlight(QPainter& painter, int node, const QPen& pen) const {
    if (node < scene_.trace.roundAt(scene_.cursor).first || node >= born_) return;
    QRectF ring({}, QSizeF(2, 2) * dotRadius());
    ring.moveCenter(pixelOf(node));
    if (showsPictures()) ring = frameOf(node);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ring.adjusted(-4, -4, 4, 4), 9, 9);
}

int TreePainter::nodeAt(QPointF pixel) const {
    const QSizeF reach = showsPictures() ? scene_.card / 2 : QSizeF(12, 12);
    const auto offset = [&](int node) { return pixelOf(node) - pixel; };
    const auto nearest = std::ranges::min_element(
        visible_, {}, [&](int node) { return offset(node).manhattanLength(); });
    const bool hit = nearest != visible_.end() && std::abs(offset(*nearest).x()) <= reach.width() &&
                     std::abs(offset(*nearest).y()) <= reach.height();
    return hit ? *nearest : Trace::none;
}

} // namespace statewalk::gui
