#pragma once

#include "gui/statespace/overlay.h"
#include "gui/widgets/card.h"

class QLabel;

namespace statewalk::gui {

class GraphView;
class LayerChart;
class Neighbourhood;

/// Shows as much of a space as its size allows: the whole graph; or its layers and one
/// neighbourhood; or the neighbourhood alone.
class SpaceCard : public Card {
    Q_OBJECT
public:
    /// `controls` go in its top right corner.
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
