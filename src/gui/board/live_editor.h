#pragma once

#include "gui/board/board_view.h"

class QKeyEvent;
class QMouseEvent;

namespace statewalk::gui {

/// Lets the pupil drag the walls, the start and the goal of a map on a board that only shows it.
/// The keyboard does the same with a frame that the arrow keys move. The board's stage says what
/// each gesture does, and whoever owns the board shows the result.
class LiveEditor : public QObject {
    Q_OBJECT
public:
    explicit LiveEditor(BoardView* board);

    void setEnabled(bool enabled);
    [[nodiscard]] bool enabled() const { return enabled_; }
    /// Ends the drag, if there is one, and forgets what it has changed.
    void abandon();
    void hideFrame();

    /// What is being dragged.
    [[nodiscard]] const std::optional<Grip>& grip() const { return grip_; }
    /// Where the keyboard's frame is. Empty until an arrow key has been pressed.
    [[nodiscard]] const std::optional<Area>& frame() const { return frame_; }

signals:
    void dragged(const statewalk::Reaction& reaction);
    /// The puzzle is null if the drag has changed nothing.
    void released(const statewalk::PuzzlePtr& puzzle);
    /// `place` names what is in the frame. It is empty when the frame has gone.
    void frameMoved(const QString& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Reaction ask(Gesture gesture) const;
    bool useMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);
    void pickUp(const Gesture& click);
    void dragTo(Point point);
    void release();
    void moveFrame(Point direction);

    BoardView* board_;
    bool enabled_ = false;
    std::optional<Grip> grip_;
    Point pointer_; ///< where the drag has got to
    PuzzlePtr redrawn_;
    std::optional<Area> frame_;
};

} // namespace statewalk::gui
