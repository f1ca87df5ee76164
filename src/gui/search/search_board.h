#pragma once

#include "gui/board/board_view.h"
#include "session/search_run.h"

namespace statewalk::gui {

/// The search on the puzzle's own board: the node in hand, moving as the search goes on and
/// back, and on a map the states that have been reached.
class SearchBoard : public BoardView {
    Q_OBJECT
public:
    SearchBoard(const PlaySession& session, SearchRun& search, Clock& clock,
                QWidget* parent = nullptr);

    /// It follows the search only while it is active.
    void setActive(bool active);

private:
    void refresh();
    void addFlood();
    void tween(double seconds);

    const PlaySession& session_;
    const SearchRun& search_;
    Clock& clock_;
    PuzzlePtr puzzle_;
    int cursor_ = 0;
    bool active_ = false;
    Moment moment_;
    std::shared_ptr<const ReachedStates> flood_;
    int floodCursor_ = -1;
};

} // namespace statewalk::gui
