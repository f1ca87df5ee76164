#pragma once

#include "gui/board/board_view.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// The board that shows the session's timeline, and passes the pupil's moves to the session.
class PlayBoard : public BoardView {
    Q_OBJECT
public:
    PlayBoard(PlaySession& session, Clock& clock, QWidget* parent = nullptr);

    /// Draws one of the stage's ideas over the board, or none.
    void showIdea(const std::optional<Idea>& idea);

private:
    void showTimeline(bool smoothly);
    void speak();
    void respond(const Reaction& reaction);

    PlaySession& session_;
    std::optional<Idea> idea_;
    std::shared_ptr<const Path> route_;
    int routeRevision_ = -1;
};

} // namespace statewalk::gui
