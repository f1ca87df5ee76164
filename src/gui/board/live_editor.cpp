#include "gui/board/live_editor.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace statewalk::gui {
namespace {

Point middleOf(const Area& area) {
    return area.corner + area.size * 0.5;
}

Qt::CursorShape cursorFor(const std::optional<Grip>& grip, bool held) {
    if (!grip) return Qt::ArrowCursor;
    if (!grip->at) return Qt::CrossCursor;
    return held ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

} // namespace

LiveEditor::LiveEditor(BoardView* board) : QObject(board), board_(board) {
    board->installEventFilter(this);
    board->viewport()->installEventFilter(this);
}

void LiveEditor::setEnabled(bool enabled) {
    if (std::exchange(enabled_, enabled) == enabled) return;
    abandon();
    hideFrame();
}

void LiveEditor::abandon() {
    redrawn_.reset();
    release();
}

bool LiveEditor::eventFilter(QObject* watched, QEvent* event) {
    if (!enabled_) return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return watched != board_ && useMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        abandon();
        hideFrame();
        return false;
    default: return false;
    }
}

Reaction LiveEditor::ask(Gesture gesture) const {
    gesture.onSearch = true;
    gesture.grip = grip_;
    return board_->stage().edit({}, gesture);
}

bool LiveEditor::useMouse(const QMouseEvent& event) {
    const Gesture click = board_->gestureAt(Gesture::Kind::Click, event.pos());
    const bool carriedByKeys = grip_ && frame_;
    bool used = grip_.has_value();
    if (event.type() == QEvent::MouseMove) {
        if (grip_ && !carriedByKeys) dragTo(click.point);
        used = used || event.buttons() == Qt::NoButton; // other drags pan the board
    } else if (event.button() != Qt::LeftButton) {
        return used;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        release();
    } else {
        abandon();
        hideFrame();
        pickUp(click);
        used = grip_.has_value();
    }
    board_->viewport()->setCursor(cursorFor(grip_ ? grip_ : ask(click).grip, grip_.has_value()));
    return used;
}

bool LiveEditor::useKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && grip_) {
        abandon();
        return true;
    }
    if (grip_ && !frame_) return false; // the mouse is dragging
    if (const auto arrow = gestureForKey(event.key());
        arrow && arrow->kind == Gesture::Kind::Arrow) {
        moveFrame(frame_ ? arrow->point : Point{});
        return true;
    }
    if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) return false;
    if (grip_) {
        release();
    } else if (frame_) {
        pickUp({.point = middleOf(*frame_)});
        if (grip_ && !grip_->at) release(); // a wall is drawn or rubbed out at once
    } else {
        moveFrame({});
    }
    return true;
}

void LiveEditor::pickUp(const Gesture& click) {
    grip_ = ask(click).grip;
    if (!grip_) return;
    pointer_ = grip_->at.value_or(click.point);
    dragTo(pointer_);
}

void LiveEditor::dragTo(Point point) {
    const Reaction reaction = ask({.kind = Gesture::Kind::Stroke,
                                   .point = point,
                                   .strokeFrom = std::exchange(pointer_, point)});
    grip_ = reaction.grip;
    if (reaction.redrawn) redrawn_ = reaction.redrawn;
    emit dragged(reaction);
}

void LiveEditor::release() {
    if (std::exchange(grip_, {})) emit released(std::exchange(redrawn_, {}));
}

void LiveEditor::moveFrame(Point direction) {
    const Reaction reaction = ask({.kind = Gesture::Kind::Arrow,
                                   .point = direction,
                                   .strokeFrom = middleOf(frame_.value_or(Area{}))});
    if (!reaction.pointedAt) return;
    frame_ = reaction.pointedAt;
    const Point middle = middleOf(*reaction.pointedAt);
    board_->keepInSight(middle);
    emit frameMoved(QString::fromStdString(reaction.whatNext));
    if (grip_) dragTo(middle);
}

void LiveEditor::hideFrame() {
    if (std::exchange(frame_, {})) emit frameMoved({});
}

} // namespace statewalk::gui
