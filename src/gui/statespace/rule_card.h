#pragma once

#include "gui/statespace/move_table.h"
#include "gui/widgets/card.h"

class QLabel;

namespace statewalk::gui {

/// A card that shows the puzzle's rule above the list of all the moves that the rule allows.
class RuleCard : public Card {
    Q_OBJECT
public:
    RuleCard();

    void setSpaceLayout(const SpaceLayoutPtr& spaceLayout);
    MoveTable& moves() { return *moves_; }

private:
    QLabel* rule_;
    QLabel* listHeading_;
    MoveTable* moves_;
};

} // namespace statewalk::gui
