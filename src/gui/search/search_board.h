#pragma once

#include "gui/board/board_view.h"
#include "session/search_run.h"

namespace statewalk::gui {

/// Shows a search on the puzzle's own board. The board shows the current node, and a map also shows
/// the reached states.
class SearchBoard : public BoardView {
    Q_OBJECT
public:
    SearchBoard(const PlaySession& session, SearchRun& search, Clock& clock,
                QWidget* parent = nullptr);

    /// Turns updating on or off. The board follows the search only while it is active.
    void setActive(bool active);

private:
    void refresh();
    void addReachedStates();
    void addFindings(const Trace& trace);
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
    std::optional<FindingWidths> findingWidths_; ///< worked out once for each trace
};

} // namespace statewalk::gui
