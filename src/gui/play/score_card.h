#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QBoxLayout;
class QLabel;

namespace statewalk::gui {

/// A card that shows how many moves were made and how many are still needed. The list of moves
/// opens under them.
class ScoreCard : public Card {
    Q_OBJECT
public:
    ScoreCard(PlaySession& session, QAction* listSwitch, QWidget* parent = nullptr);

    /// Puts the two figures side by side, or one above the other.
    void setWide(bool wide);
    void setLargeFigures(bool large);
    void setPersonalBest(std::optional<double> score);

private:
    void refresh();

    PlaySession& session_;
    QLabel* madeTitle_;
    QLabel* made_;
    QLabel* needed_;
    QLabel* best_;
    QBoxLayout* figures_;
};

} // namespace statewalk::gui
