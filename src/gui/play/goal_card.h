#pragma once

#include "gui/game/game.h"
#include "gui/widgets/card.h"

class QBoxLayout;
class QToolButton;

namespace statewalk::gui {

class PictureLabel;

/// Keeps the goal in sight, with the usual ones a click away.
class GoalCard : public Card {
    Q_OBJECT
public:
    explicit GoalCard(Game& game, QWidget* parent = nullptr);

private:
    void addButton();
    void refresh();

    Game& game_;
    PictureLabel* picture_;
    QBoxLayout* buttonRow_;
    std::vector<QToolButton*> buttons_;
};

} // namespace statewalk::gui
