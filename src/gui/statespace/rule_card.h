#pragma once

#include "gui/statespace/move_table.h"
#include "gui/widgets/card.h"

class QLabel;
class QPushButton;
class QTableWidget;

namespace statewalk::gui {

/// A card that shows the puzzle's rule, and the list of all moves that the rule allows. In place of
/// the list, it can show a table of how fast the state space grows.
class RuleCard : public Card {
    Q_OBJECT
public:
    RuleCard();

    void setSpaceLayout(const SpaceLayoutPtr& spaceLayout);
    MoveTable& moves() { return *moves_; }
    /// Brings the list to the front, with this row chosen.
    void chooseMove(int row);

private:
    void showGrowth(const Growth& growth);

    QLabel* rule_;
    QPushButton* listButton_;
    QPushButton* growthButton_;
    MoveTable* moves_;
    QTableWidget* growth_;
    QLabel* lesson_;
};

/// Writes a count as "181,440" or, if that would be too long to read, as "1.0 × 10¹³".
QString writeLargeCount(double count);

} // namespace statewalk::gui
