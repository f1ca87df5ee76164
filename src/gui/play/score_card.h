#pragma once

#include "gui/widgets/card.h"
#include "session/play_session.h"

class QLabel;

namespace statewalk::gui {

/// A card that shows how many moves were made, how many are still needed, and the list of moves.
class ScoreCard : public Card {
    Q_OBJECT
public:
    explicit ScoreCard(PlaySession& session, QWidget* parent = nullptr);

private:
    void refresh();

    PlaySession& session_;
    QLabel* madeTitle_;
    QLabel* made_;
    QLabel* needed_;
};

} // namespace statewalk::gui
