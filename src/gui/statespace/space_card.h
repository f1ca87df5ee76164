#pragma once

#include "gui/statespace/overlay.h"
#include "gui/widgets/card.h"

class QLabel;

namespace statewalk::gui {

class GraphView;
class LayerChart;
class Neighbourhood;

/// A card that shows as much of a state space as its size allows. That is the whole graph, or a
/// LayerChart with a Neighbourhood, or a Neighbourhood alone.
class SpaceCard : public Card {
    Q_OBJECT
public:
    /// `controls` is placed in the card's top right corner.
    explicit SpaceCard(QWidget* controls);

    void showWaiting();
    void showFailure(const QString& why);
    void setSpaceLayout(SpaceLayoutPtr spaceLayout);
    void setOverlay(Overlay overlay, const QString& sentence);
    GraphView& graph() { return *graph_; }
    /// The drawings that suit the size of the space. Empty until the space is known.
    [[nodiscard]] QWidgetList pictures() const;

signals:
    void stateClicked(statewalk::State state);

private:
    SpaceLayoutPtr spaceLayout_;
    QLabel* heading_;
    QLabel* sentence_;
    GraphView* graph_;
    LayerChart* layers_;
    Neighbourhood* neighbourhood_;
    QWidget* routeLegend_;
    QWidget* roleLegend_;
    QWidget* zoomButtons_;
};

} // namespace statewalk::gui
