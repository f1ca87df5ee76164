#pragma once

#include "analysis/recorded_run.h"
#include "gui/board/board_view.h"

namespace statewalk::gui {

/// The puzzle in one lane of a race. A map shows the search spreading over it, and any other board
/// shows the state that was explored last.
class LaneBoard : public BoardView {
public:
    LaneBoard(Clock& clock, QWidget* parent);

    /// Shows the puzzle's start, and forgets the earlier run.
    void reset(const Puzzle& puzzle);
    void showRun(const RecordedRun& recorded, int explored);

private:
    [[nodiscard]] Moment momentOnMap(const RecordedRun& recorded, int explored);

    int explored_ = -1;
    int floodCursor_ = -1;
    std::shared_ptr<const ReachedStates> flood_;
};

} // namespace statewalk::gui
