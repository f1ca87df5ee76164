#pragma once

#include "gui/board/board_view.h"
#include "session/search_run.h"

class QLabel;

namespace statewalk::gui {

class LiveEditor;

/// Shows a search on the puzzle's own board. The board shows the current node, and a map also shows
/// the reached states.
class SearchBoard : public BoardView {
    Q_OBJECT
public:
    SearchBoard(PlaySession& session, SearchRun& search, Clock& clock, QWidget* parent = nullptr);
    ~SearchBoard() override;

    /// Turns updating on or off. The board follows the search only while it is active.
    void setActive(bool active);
    /// Lets the pupil drag a map's walls, start and goal, while the finished search follows the
    /// pointer. Nothing can be dragged while Solve is off.
    void setLive(bool live);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void refresh();
    void addReachedStates();
    void addFindings(const Trace& trace);
    void tween(double seconds);
    void showCaption(const QString& text);
    void explainKeys(const QString& placeInFrame = {});
    void followDrag(const Reaction& reaction);
    void endDrag(const PuzzlePtr& puzzle);

    PlaySession& session_;
    SearchRun& search_;
    Clock& clock_;
    PuzzlePtr puzzle_;
    int cursor_ = 0;
    bool active_ = false;
    Moment moment_;
    std::shared_ptr<const ReachedStates> flood_;
    int floodCursor_ = -1;
    std::optional<FindingWidths> findingWidths_; ///< worked out once for each trace

    bool live_ = false;
    LiveEditor* editor_;
    QLabel* caption_; ///< lies over the map during a drag, or while the keyboard frame is in use
    /// The map as a drag has left it. It stays on show until the session has searched it too.
    PuzzlePtr draft_;
    bool tooLong_ = false; ///< this drag has met a search that does not fit in a frame
};

} // namespace statewalk::gui
