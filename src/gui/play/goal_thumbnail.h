#pragma once

#include "gui/game/game.h"
#include "gui/widgets/card.h"

namespace statewalk::gui {

/// The goal, small, for views without room for its card. It hides where the goal is no picture.
class GoalThumbnail : public Card {
    Q_OBJECT
public:
    GoalThumbnail(const Game& game, QWidget* parent);
};

} // namespace statewalk::gui
