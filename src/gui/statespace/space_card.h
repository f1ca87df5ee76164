#pragma once

#include "gui/statespace/overlay.h"
#include "gui/widgets/card.h"

#include <QTimer>

class QBoxLayout;
class QLabel;

namespace statewalk::gui {

class GraphView;
class LayerChart;
class LevelView;
class Neighbourhood;
class SpaceLegend;

/// A card that shows as much of a state space as its size allows. That is the whole graph, or the
/// levels of a tree, or a Neighbourhood with a LayerChart, or a Neighbourhood alone.
class SpaceCard : public Card {
    Q_OBJECT
public:
    SpaceCard();

    /// Says that the states of `puzzle` are being counted, and takes the old picture away.
    void showWaiting(const Puzzle& puzzle);
    void showFailure(const QString& why);
    /// Says only that the graph will appear, for rules that are still being written.
    void showUnfinished();
    void setSpaceLayout(SpaceLayoutPtr spaceLayout);
    void setOverlay(Overlay overlay, const QString& sentence);
    /// Points out a move of the list, by its index in StateGraph::arcs().
    void setChosenMove(std::optional<int> arc);
    GraphView& graph() { return *graph_; }
    LevelView& levels() { return *levels_; }
    /// The drawings that suit the size of the space. Empty until the space is known.
    [[nodiscard]] QWidgetList pictures() const;

signals:
    void stateClicked(statewalk::State state);
    /// The mouse points at another state. `state` is empty if it points at none.
    void statePointedAt(std::optional<statewalk::State> state);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeHeading();
    void showEmpty(const QString& heading, const QString& sentence);

    SpaceLayoutPtr spaceLayout_;
    QLabel* heading_;
    QLabel* sentence_;
    GraphView* graph_;
    LevelView* levels_;
    Neighbourhood* neighbourhood_;
    LayerChart* layers_;
    SpaceLegend* legend_;
    QWidget* zoomButtons_;
    QLabel* emptyRoom_; ///< it keeps the heading at the top while there is no picture
    QBoxLayout* top_ = nullptr;
    QTimer removal_;
};

} // namespace statewalk::gui
