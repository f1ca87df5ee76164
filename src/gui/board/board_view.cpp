#include "gui/board/board_view.h"

#include "gui/board/spoken_board.h"
#include "gui/widgets/controls.h"
#include "paint/sprite_painter.h"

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
    : BoardCamera(parent), scene_(clock), use_(use) {
    SpokenBoard::install();
    setScene(&scene_);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Board"));
    offerAsPicture(this, tr("Board"));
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

void BoardView::setTool(int tool, bool strokes) {
    tool_ = tool;
    strokes_ = strokes;
}

void BoardView::setHeuristic(std::optional<std::string> name) {
    if (name == heuristic_) return;
    heuristic_ = std::move(name);
    if (stage_) redraw(false);
}

void BoardView::letGo() {
    grip_.reset();
    if (press_ && press_->dragging) press_.reset();
}

void BoardView::redraw(bool glide) {
    Moment moment = moment_;
    moment.editing = use_ == Use::Editing;
    moment.tool = tool_;
    moment.heuristic = heuristic_;
    // A ring that was picked up early rises once the moves before it have been shown.
    if (moment.from == state_ && moment.to == state_) moment.grip = grip_;
    const bool gripChanged = gripShown_ != moment.grip.has_value();
    gripShown_ = moment.grip.has_value();
    const bool dragging = press_ && press_->dragging;
    picture_ = stage_->picture(moment);
    scene_.show(picture_, (glide || gripChanged) && !dragging);
    frame(picture_);
}

void BoardView::act(Gesture gesture) {
    if (use_ == Use::Watching) return;
    gesture.grip = grip_;
    gesture.tool = tool_;
    const Reaction reaction =
        use_ == Use::Editing ? stage_->edit(state_, gesture) : stage_->play(state_, gesture);
    emit reacted(reaction);
    grip_ = reaction.grip;
    redraw(gesture.grip.has_value());
    if (reaction.detouring) scene_.sendOnDetour(*reaction.detouring, reaction.detour);
}

void BoardView::stroke(QPoint from, QPoint to) {
    act({.kind = Gesture::Kind::Stroke,
         .point = fromQt(mapToScene(to)),
         .strokeFrom = fromQt(mapToScene(from))});
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    if (event->button() != Qt::LeftButton) return;
    emit touched();
    if (strokes_) return stroke(pointer_, pointer_);
    press_ = Press{pointer_};
    if (use_ != Use::Watching) press_->sprite = scene_.movableSpriteAt(mapToScene(pointer_));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint before = std::exchange(pointer_, event->pos());
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton))
        return panBy(pointer_ - before);
    if (strokes_ && event->buttons().testFlag(Qt::LeftButton)) return stroke(before, pointer_);
    if (!press_) {
        const bool overPiece =
            use_ != Use::Watching && scene_.movableSpriteAt(mapToScene(pointer_));
        return viewport()->setCursor(strokes_    ? Qt::CrossCursor
                                     : overPiece ? Qt::PointingHandCursor
                                                 : Qt::ArrowCursor);
    }
    if (!press_->sprite) {
        const bool far = (pointer_ - press_->place).manhattanLength() >= pixelsBeforeDragging;
        press_->panning = press_->panning || (far && zoomedIn());
        if (press_->panning) panBy(pointer_ - before);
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
    if (press.panning) return;
    if (press.dragging) return act({Gesture::Kind::Drop, to});
    act({Gesture::Kind::Click, from});
    // A drag that just missed its piece still means "from here to there".
    if (grip_ && (to - from).length() > unitsOfALongDrag) act({Gesture::Kind::Click, to});
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const auto gesture = gestureForKey(event->key());
    const bool escapes = event->key() == Qt::Key_Escape && grip_;
    if (!gesture && !escapes) return BoardCamera::keyPressEvent(event);
    if (escapes || (press_ && press_->dragging)) {
        letGo();
        redraw(true);
        emit reacted({});
    }
    if (!gesture) return;
    emit touched();
    act(*gesture);
}

} // namespace statewalk::gui
