#include "gui/board/board_view.h"

#include "gui/board/spoken_board.h"
#include "gui/widgets/controls.h"
#include "paint/sprite_painter.h"
#include "paint/stock_shapes.h"

#include "session/errands.h"
#include <QKeyEvent>

namespace statewalk::gui {
namespace {

constexpr int pixelsBeforeDragging = 12;
constexpr double unitsOfALongDrag = 100;
constexpr double pixelsOfSlack = 9;

} // namespace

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

BoardView::BoardView(Clock& clock, Use use, QWidget* parent)
    : BoardCamera(parent), scene_(clock), use_(use) {
    SpokenBoard::install();
    setScene(&scene_);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Board"));
    offerAsPicture(this, tr("Board"));
    connect(&Errands::all(), &Errands::answered, this, [this] {
        if (stage_) redraw(true);
    });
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

void BoardView::deselect() {
    if (!grip_) return;
    letGo();
    redraw(true);
}

void BoardView::showMoment(const Moment& moment, bool glide) {
    moment_ = moment;
    redraw(glide);
}

void BoardView::showOn(std::shared_ptr<const Stage> stage, const Moment& moment) {
    stage_ = std::move(stage);
    heuristic_ = moment.heuristic;
    showMoment(moment, false);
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
    moment.onPaper = moment.onPaper || withoutButtons_;
    moment.tool = tool_;
    moment.heuristic = heuristic_;
    moment.pane = pane_;
    moment.keyboardUsed = keyboardUsed_;
    // A ring that was picked up early rises once the moves before it have been shown.
    if (grip_ && moment.from == state_ && moment.to == state_) moment.grip = grip_;
    const bool gripChanged = gripShown_ != moment.grip.has_value();
    gripShown_ = moment.grip.has_value();
    const bool dragging = press_ && press_->dragging;
    picture_ = stage_->picture(moment);
    scene_.show(picture_, (glide || gripChanged) && !dragging);
    if (!dragging && !moment_.grip) frame(picture_); // the view holds still under a drag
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

Gesture BoardView::gestureAt(Gesture::Kind kind, QPoint pixel) const {
    const Point point = fromQt(mapToScene(pixel));
    return {.kind = kind,
            .point = point,
            .strokeFrom = point,
            .slack = pixelsOfSlack / transform().m11()};
}

void BoardView::stroke(QPoint from, QPoint to) {
    Gesture gesture = gestureAt(Gesture::Kind::Stroke, to);
    gesture.strokeFrom = fromQt(mapToScene(from));
    act(gesture);
}

/// Lets the stage walk it after the pointer, one move at a time, since any may take back the last.
void BoardView::leadWalker() {
    constexpr int mostMovesAtOnce = 40;
    const std::optional<Press> press = press_;
    Gesture gesture = gestureAt(Gesture::Kind::Stroke, pointer_);
    gesture.grip = grip_;
    for (int moves = 0; moves < mostMovesAtOnce; ++moves) {
        gesture.cameFrom.reset();
        if (moment_.route && moment_.movesWalked > 0)
            gesture.cameFrom = moment_.route->stateAfter(moment_.movesWalked - 1);
        const State before = state_;
        const Reaction reaction = stage_->play(state_, gesture);
        if (!reaction.moves.empty() || reaction.edited) {
            emit reacted(reaction);
            emit grabbed();
        }
        press_ = press; // a change of state ends any other drag
        grip_ = reaction.grip;
        if (state_ == before) return;
    }
}

std::optional<int> BoardView::pieceUnderPointer() const {
    if (use_ == Use::Watching) return {};
    return scene_.movableSpriteAt(mapToScene(pointer_), pixelsOfSlack / transform().m11());
}

Qt::CursorShape BoardView::cursorAtRest() const {
    if (use_ == Use::Playing &&
        !stage_->play(state_, gestureAt(Gesture::Kind::Click, pointer_)).moves.empty())
        return Qt::PointingHandCursor;
    if (pieceUnderPointer()) return Qt::OpenHandCursor;
    return strokes_ ? Qt::CrossCursor : Qt::ArrowCursor;
}

void BoardView::resizeEvent(QResizeEvent* event) {
    BoardCamera::resizeEvent(event);
    pane_ = fromQt(QPointF(viewport()->width(), viewport()->height()));
    if (stage_ && stage_->fillsPane()) redraw(false);
}

void BoardView::focusInEvent(QFocusEvent* event) {
    BoardCamera::focusInEvent(event);
    const bool byTab =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    // Qt gives the same reason when the widget that had the focus is hidden or disabled.
    if (byTab && window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
        !std::exchange(keyboardUsed_, true) && stage_)
        redraw(false);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    if (event->button() != Qt::LeftButton) return;
    emit touched();
    if (strokes_) return stroke(pointer_, pointer_);
    press_ = Press{pointer_, pieceUnderPointer()};
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint before = std::exchange(pointer_, event->pos());
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton))
        return panBy(pointer_ - before);
    if (strokes_ && event->buttons().testFlag(Qt::LeftButton)) return stroke(before, pointer_);
    if (!press_) return viewport()->setCursor(cursorAtRest());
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
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    grip_ =
        Grip{press.sprite.value_or(0), fromQt(mapToScene(event->pos()) - mapToScene(press.place))};
    if (const SpriteItem* held = scene_.itemFor(press.sprite.value_or(0));
        use_ == Use::Playing && held && held->sprite().shape == walkerShape)
        leadWalker();
    redraw(false);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (strokes_) grip_.reset();
    if (!press_) return;
    viewport()->setCursor(cursorAtRest());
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
    keyboardUsed_ = true;
    emit touched();
    act(*gesture);
}

} // namespace statewalk::gui
