#pragma once

#include "gui/widgets/card.h"
#include "session/play_session.h"

class QLabel;
class QPushButton;

namespace statewalk::gui {

class PictureLabel;

/// A card that shows the goal, with a menu of the usual goals.
class GoalCard : public Card {
    Q_OBJECT
public:
    explicit GoalCard(PlaySession& session, QWidget* parent = nullptr);

    void setChangeable(bool changeable);

private:
    void refresh();
    void fillMenu();

    PlaySession& session_;
    PictureLabel* picture_;
    QLabel* words_;
    QPushButton* change_;
    bool changeable_ = true;
};

} // namespace statewalk::gui
