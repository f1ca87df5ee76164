#pragma once

#include "gui/statespace/move_table.h"
#include "gui/widgets/card.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace statewalk::gui {

/// A card that shows the puzzle's rule above the list of all the moves that the rule allows.
class RuleCard : public Card {
    Q_OBJECT
public:
    RuleCard();

    void setSpaceLayout(const SpaceLayoutPtr& spaceLayout);
    /// Shows no rule and no list, until the next layout.
    void clear();
    /// The editor shows a rule in Prolog already, so the list then gets all the room.
    void setBesideEditor(bool beside);
    MoveTable& moves() { return *moves_; }

private:
    void arrange();

    QLabel* ruleHeading_;
    QLabel* aboutRule_;
    QLabel* rule_;
    QPlainTextEdit* code_; ///< the rule as its author wrote it in Prolog
    QLabel* listHeading_;
    QPushButton* notation_;
    QLabel* aboutList_;
    MoveTable* moves_;
    bool inProlog_ = false;
    bool besideEditor_ = false;
};

} // namespace statewalk::gui
