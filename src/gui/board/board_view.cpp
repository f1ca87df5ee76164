#include "gui/board/board_view.h"

#include "gui/board/sprite_painter.h"

#include <QKeyEvent>

namespace statewalk::gui {
namespace {

constexpr int pixelsBeforeDragging = 12;
constexpr double unitsOfALongDrag = 100;

std::optional<Gesture> gestureForKey(int key) {
    const auto arrow = [](double x, double y) { return Gesture{Gesture::Kind::Arrow, {x, y}}; };
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return Gesture{.kind = Gesture::Kind::Digit, .digit = key - Qt::Key_0};
    switch (key) {
    case Qt::Key_Left: return arrow(-1, 0);
    case Qt::Key_Right: return arrow(1, 0);
    case Qt::Key_Up: return arrow(0, -1);
    case Qt::Key_Down: return arrow(0, 1);
    default: return {};
    }
}

} // namespace

BoardView::BoardView(Clock& clock, Use use, QWidget* parent)
    : QGraphicsView(parent), scene_(clock), use_(use) {
    setScene(&scene_);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Board"));
    connect(&scene_, &QGraphicsScene::sceneRectChanged, this, &BoardView::fitScene);
}

void BoardView::setStage(std::unique_ptr<Stage> stage, State state) {
    stage_ = std::move(stage);
    state_ = state;
    letGo();
    showMoment(Moment::still(state), true);
}

void BoardView::setState(State state) {
    if (std::exchange(state_, state) != state) letGo();
}

void BoardView::showMoment(const Moment& moment, bool glide) {
    moment_ = moment;
    redraw(glide);
}

void BoardView::letGo() {
    grip_.reset();
    if (press_ && press_->dragging) press_.reset();
}

void BoardView::redraw(bool glide) {
    Moment moment = moment_;
    moment.editing = use_ == Use::Editing;
    // A ring that was picked up early rises once the moves before it have been shown.
    if (moment.from == state_ && moment.to == state_) moment.grip = grip_;
    const bool gripChanged = gripShown_ != moment.grip.has_value();
    gripShown_ = moment.grip.has_value();
    const bool dragging = press_ && press_->dragging;
    scene_.show(stage_->picture(moment), (glide || gripChanged) && !dragging);
}

void BoardView::act(Gesture gesture) {
    gesture.grip = grip_;
    const Reaction reaction =
        use_ == Use::Editing ? stage_->edit(state_, gesture) : stage_->play(state_, gesture);
    emit reacted(reaction);
    grip_ = reaction.grip;
    redraw(gesture.grip.has_value());
    if (reaction.detouring) scene_.sendOnDetour(*reaction.detouring, reaction.detour);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    press_ = Press{event->pos(), scene_.movableSpriteAt(mapToScene(event->pos()))};
    emit touched();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!press_ || !press_->sprite) {
        const bool overPiece = scene_.movableSpriteAt(mapToScene(event->pos())).has_value();
        viewport()->setCursor(overPiece ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const Press press = *press_;
    if (!press.dragging) {
        if ((event->pos() - press.place).manhattanLength() < pixelsBeforeDragging) return;
        emit grabbed();
        press_ = Press{press.place, press.sprite, true};
    }
    grip_ =
        Grip{press.sprite.value_or(0), fromQt(mapToScene(event->pos()) - mapToScene(press.place))};
    redraw(false);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_) return;
    const Press press = *press_;
    press_.reset();
    const Point from = fromQt(mapToScene(press.place));
    const Point to = fromQt(mapToScene(event->pos()));
    if (press.dragging) return act({Gesture::Kind::Drop, to});
    act({Gesture::Kind::Click, from});
    // A drag that just missed its piece still means "from here to there".
    if (grip_ && (to - from).length() > unitsOfALongDrag) act({Gesture::Kind::Click, to});
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const auto gesture = gestureForKey(event->key());
    const bool escapes = event->key() == Qt::Key_Escape && grip_;
    if (!gesture && !escapes) return event->ignore();
    if (escapes || (press_ && press_->dragging)) {
        letGo();
        redraw(true);
        emit reacted({});
    }
    if (!gesture) return;
    emit touched();
    act(*gesture);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void BoardView::fitScene() {
    const QRectF frame = scene_.sceneRect();
    if (frame.isEmpty()) return;
    const double scale =
        0.96 * std::min(viewport()->width() / frame.width(), viewport()->height() / frame.height());
    setTransform(QTransform::fromScale(scale, scale));
}

} // namespace statewalk::gui
