#pragma once

#include "gui/board/board_camera.h"
#include "gui/board/board_scene.h"
#include "model/stage.h"

namespace statewalk::gui {

/// A board that the pupil can click and drag. It turns mouse and key events into gestures, asks the
/// puzzle's stage what they mean, and emits the reaction. It changes no state itself.
class BoardView : public BoardCamera {
    Q_OBJECT
public:
    enum class Use { Playing, Editing, Watching };

    BoardView(Clock& clock, Use use, QWidget* parent = nullptr);

    void setStage(std::unique_ptr<Stage> stage, State state);
    /// Sets the state that gestures act on. The animation may not have reached that state yet.
    void setState(State state);
    /// Puts down whatever the pupil has picked up or selected.
    void deselect();
    void showMoment(const Moment& moment, bool glide);
    /// Shows a moment on another stage, with no still picture between.
    void showOn(std::shared_ptr<const Stage> stage, const Moment& moment);
    void setTool(int tool, bool strokes);
    /// Sets Moment::heuristic for every moment that is shown from now on.
    void setHeuristic(std::optional<std::string> name);
    /// Draws the picture as for paper, without the buttons that a stage may offer for the moves.
    void setWithoutButtons(bool without) { withoutButtons_ = without; }

    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] const BoardScene& boardScene() const { return scene_; }
    [[nodiscard]] const Picture& picture() const { return picture_; }
    /// A gesture that is made with the pointer at a pixel.
    [[nodiscard]] Gesture gestureAt(Gesture::Kind kind, QPoint pixel) const;

    QSize minimumSizeHint() const override { return {200, 150}; }
    QSize sizeHint() const override { return {360, 300}; }

signals:
    /// The pupil has started to use the board, so playback should pause.
    void touched();
    /// A drag is beginning, so the picture must be brought up to date.
    void grabbed();
    void reacted(const statewalk::Reaction& reaction);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A mouse press that has not been released yet.
    struct Press {
        QPoint place;
        std::optional<int> sprite;
        bool dragging = false;
        bool panning = false;
    };

    void act(Gesture gesture);
    void letGo();
    void redraw(bool glide);
    void stroke(QPoint from, QPoint to);
    void leadWalker();
    [[nodiscard]] std::optional<int> pieceUnderPointer() const;
    [[nodiscard]] Qt::CursorShape cursorAtRest() const;

    BoardScene scene_;
    Use use_;
    int tool_ = 0;
    bool strokes_ = false;
    bool withoutButtons_ = false;
    std::optional<std::string> heuristic_;
    std::optional<Point> pane_;
    bool keyboardUsed_ = false;
    QPoint pointer_; ///< where the mouse last was
    std::shared_ptr<const Stage> stage_;
    State state_;
    Moment moment_;
    Picture picture_;
    std::optional<Grip> grip_;
    bool gripShown_ = false;
    std::optional<Press> press_;
};

/// The gesture for an arrow key or a digit.
std::optional<Gesture> gestureForKey(int key);

} // namespace statewalk::gui
