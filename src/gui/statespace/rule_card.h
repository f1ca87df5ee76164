#pragma once

#include "gui/statespace/move_table.h"
#include "gui/widgets/card.h"

class QLabel;
class QPushButton;
class QTableWidget;

namespace statewalk::gui {

/// Two ways to say the same thing: the rule, and the list of all that it allows. Behind the
/// list is the table of how fast it grows.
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

/// "181,440", or for a count too long to read, "1.0 × 10¹³".
QString writeLargeCount(double count);

} // namespace statewalk::gui
