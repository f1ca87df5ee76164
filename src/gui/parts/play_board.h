#pragma once

#include "gui/board/board_view.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// The board that shows the game's timeline, and makes the pupil's moves on it.
class PlayBoard : public BoardView {
    Q_OBJECT
public:
    PlayBoard(PlaySession& session, Clock& clock, QWidget* parent = nullptr);

private:
    void showTimeline(bool smoothly);
    void speak();
    void respond(const Reaction& reaction);

    PlaySession& session_;
    std::shared_ptr<const Path> route_;
    int routeRevision_ = -1;
};

} // namespace statewalk::gui
