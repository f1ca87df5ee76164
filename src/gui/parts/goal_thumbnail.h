#pragma once

#include "gui/widgets/card.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// The goal, small, for views without room for its card. It hides where the goal is no picture.
class GoalThumbnail : public Card {
    Q_OBJECT
public:
    GoalThumbnail(const PlaySession& session, QWidget* parent);
};

} // namespace statewalk::gui
