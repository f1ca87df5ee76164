#pragma once

#include "gui/widgets/card.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// A small picture of the goal, for views with no room for a GoalCard. It is hidden if the goal has
/// no picture.
class GoalThumbnail : public Card {
    Q_OBJECT
public:
    GoalThumbnail(const PlaySession& session, QWidget* parent,
                  Qt::Orientation orientation = Qt::Horizontal);
};

} // namespace statewalk::gui
