#include "gui/statespace/graph_view.h"

#include "gui/statespace/route_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"

#include "paint/typeface.h"
#include <QMouseEvent>

namespace statewalk::gui {
namespace {

constexpr std::size_t mostGoalFlags = 4;
constexpr double mostStretch = 2;
constexpr double mostStretchOfRows = 6; // names are wide

/// How far along the line its nearest point is, from 0 to 1.
double shareAlong(const QLineF& line, QPointF point) {
    const QPointF whole = line.p2() - line.p1();
    const double squared = std::max(QPointF::dotProduct(whole, whole), 1e-9);
    return std::clamp(QPointF::dotProduct(point - line.p1(), whole) / squared, 0.0, 1.0);
}

} // namespace

GraphView::GraphView() {
    setAccessibleName(tr("The graph of all states"));
    offerAsPicture(this, tr("State graph"));
    setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the board
    setMouseTracking(true);
}

void GraphView::setSpaceLayout(SpaceLayoutPtr spaceLayout) {
    const QRectF before = extent();
    spaceLayout_ = std::move(spaceLayout);
    miniature_ = std::make_unique<Miniature>(spaceLayout_->puzzle->stage());
    map_ = StageMap::suits(*spaceLayout_) ? std::make_unique<StageMap>(spaceLayout_) : nullptr;
    overlay_ = {};
    marker_.reset();
    chosenMove_.reset();
    pointedAt_.reset();
    stretchToFit();
    if (extent() != before) fitAfresh();
    update();
}

void GraphView::setOverlay(Overlay overlay) {
    const bool moved = overlay.focus != overlay_.focus;
    overlay_ = std::move(overlay);
    if (map_ && overlay_.onMap) showOnMap(*overlay_.onMap);
    if (const auto node = spaceLayout_->find(overlay_.focus); node && moved)
        keepInSight(places()[*node]);
    update();
}

void GraphView::showOnMap(const Moment& moment) {
    const QRectF before = extent();
    map_->show(moment);
    if (extent() != before) fitAfresh();
}

QRectF GraphView::extent() const {
    if (map_) return map_->bounds();
    if (!spaceLayout_) return {-1, -1, 2, 2};
    return QTransform::fromScale(stretch_, 1).mapRect(spaceLayout_->bounds);
}

void GraphView::setMarker(State from, State to, double fraction) {
    if (map_ && !overlay_.onMap) showOnMap({.from = from, .to = to, .fraction = fraction});
    const auto first = spaceLayout_->find(from);
    const auto second = spaceLayout_->find(to);
    marker_.reset();
    if (first && second)
        marker_ = QLineF(spaceLayout_->places[*first], spaceLayout_->places[*second])
                      .pointAt(ease(fraction));
    update();
}

void GraphView::setChosenMove(std::optional<int> arc) {
    chosenMove_ = arc;
    if (arc) {
        constexpr double scaleToSeeAMove = 16;
        const QPointF place = places()[spaceLayout_->graph->arcs()[*arc].from];
        if (scale() < scaleToSeeAMove / 2) lookAt(place, scaleToSeeAMove);
        keepInSight(place);
    }
    update();
}

void GraphView::keepInSight(QPointF place) {
    if (!QRectF(rect()).adjusted(8, 8, -8, -8).contains(toPixels(place))) lookAt(place, scale());
}

void GraphView::stretchToFit() {
    if (!spaceLayout_) return;
    const QRectF& bounds = spaceLayout_->bounds;
    const double filling = width() * bounds.height() / (std::max(height(), 1) * bounds.width());
    stretch_ = map_                   ? 1
               : spaceLayout_->inRows ? std::clamp(filling, 1 / mostStretch, mostStretchOfRows)
                                      : std::clamp(filling, 1.0, mostStretch);
    stretchedPlaces_ = spaceLayout_->places;
    for (QPointF& place : stretchedPlaces_)
        place.rx() *= stretch_;
}

void GraphView::fitAfresh() {
    stretchToFit();
    fit();
    fittedScale_ = scale();
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    if (scale() == fittedScale_) fitAfresh();
}

Projection GraphView::projection() const {
    return {rect(), toPixels({}), scale(), stretch_};
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    if (!spaceLayout_) return;
    QPainter canvas(this);
    if (map_) return map_->paint(canvas, projection(), overlay_, chosenMove_);
    canvas.setFont(labelFont(size()));
    GraphPainter painter(canvas, *spaceLayout_, projection(), *miniature_);
    painter.paintSpace(overlay_);
    if (chosenMove_) painter.paintChosenMove(*chosenMove_);
    if (marker_) painter.paintHalo(*marker_, overlay_.searching ? theme().text : theme().warning);
    paintFlags(painter);
    if (!pointedAt_) return;
    if (spaceLayout_->inRows ? painter.showsNames() : showsLargeStates())
        painter.paintHalo(spaceLayout_->places[*pointedAt_], theme().accent);
    else
        paintBoardBeside(canvas, toPixels(places()[*pointedAt_]), rect(), *miniature_,
                         spaceLayout_->graph->state(*pointedAt_));
}

bool GraphView::showsLargeStates() const {
    return spaceLayout_->isGrid || GraphPainter::showsBoards(*spaceLayout_, projection());
}

void GraphView::paintFlags(GraphPainter& painter) const {
    const bool showsPupil = marker_ && !overlay_.searching;
    bool atGoal = false; // the ring then shows the pupil, as a second flag would stand too far off
    if (const std::vector<int>& goals = spaceLayout_->graph->goals(); goals.size() <= mostGoalFlags)
        for (const int goal : goals) {
            painter.paintFlagAt(spaceLayout_->places[goal], tr("Goal"), theme().good);
            atGoal = atGoal || marker_ == spaceLayout_->places[goal];
        }
    if (const auto start = spaceLayout_->find(spaceLayout_->puzzle->start());
        start && !(showsPupil && marker_ == spaceLayout_->places[*start]))
        painter.paintFlagAt(spaceLayout_->places[*start], tr("Start"), theme().quietText);
    if (marker_ && showsPupil && !atGoal) painter.paintFlagAt(*marker_, tr("You"), theme().warning);
}

std::optional<int> GraphView::nodeAt(QPointF pixel) const {
    const QPointF place = toPlace(pixel);
    const bool large = spaceLayout_ && showsLargeStates();
    double nearest = std::max(7 / scale(), large ? 0.42 : 0.3);
    std::optional<int> found;
    for (int node = 0; spaceLayout_ && node < std::ssize(places()); ++node) {
        QPointF offset = places()[node] - place;
        offset.rx() /= stretch_;
        if (const double away = std::sqrt(QPointF::dotProduct(offset, offset)); away < nearest) {
            nearest = away;
            found = node;
        }
    }
    return found;
}

std::optional<int> GraphView::arcAt(QPointF pixel) const {
    if (!spaceLayout_) return {};
    double nearest = 6;
    std::optional<int> found;
    for (const SpaceLayout::Link& link : spaceLayout_->links) {
        if (spaceLayout_->isCurved(link)) continue;
        const QLineF line(toPixels(places()[link.from]), toPixels(places()[link.to]));
        const double away = QLineF(line.pointAt(shareAlong(line, pixel)), pixel).length();
        if (away >= nearest) continue;
        nearest = away;
        found = link.arc;
    }
    return found;
}

void GraphView::clicked(QPointF pixel) {
    if (const auto node = nodeAt(pixel))
        emit stateClicked(spaceLayout_->graph->state(*node));
    else if (const auto arc = arcAt(pixel))
        emit moveClicked(*arc);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    PanZoomView::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton) pointAt(nodeAt(event->position()));
}

void GraphView::leaveEvent(QEvent* /*event*/) {
    pointAt({});
}

void GraphView::pointAt(std::optional<int> node) {
    if (std::exchange(pointedAt_, node) == node) return;
    setCursor(node ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    emit statePointedAt(node);
    update();
}

} // namespace statewalk::gui
