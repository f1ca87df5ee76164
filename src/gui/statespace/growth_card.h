#pragma once

#include "gui/statespace/space_layout.h"
#include "gui/widgets/card.h"

class QLabel;
class QTableWidget;

namespace statewalk::gui {

/// A card with a table of how fast the state space grows with the puzzle's size. Beside a chart of
/// the distances from the goal, it also has that chart's figures.
class GrowthCard : public Card {
    Q_OBJECT
public:
    GrowthCard();

    void setSpaceLayout(const SpaceLayout& spaceLayout);
    [[nodiscard]] bool hasFigures() const;

private:
    void showGrowth(const Growth& growth);
    void showLayers(const std::vector<int>& layers);

    QLabel* lesson_;
    QTableWidget* growth_;
    QTableWidget* layers_;
};

} // namespace statewalk::gui
