#pragma once

#include "gui/widgets/card.h"
#include "session/play_session.h"

class QLabel;

namespace statewalk::gui {

/// The moves made, the moves still needed, and the list of them.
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
