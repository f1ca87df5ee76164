#pragma once

#include "gui/statespace/stage_map.h"
#include "gui/widgets/pan_zoom_view.h"

namespace statewalk::gui {

/// Shows the whole state graph, whose states and moves can be clicked.
class GraphView : public PanZoomView {
    Q_OBJECT
public:
    GraphView();

    /// Shows a state space. The pan and zoom are kept if the drawing is the same size as the last.
    void setSpaceLayout(SpaceLayoutPtr spaceLayout);
    void setOverlay(Overlay overlay);
    /// Puts the marker part of the way along a move.
    void setMarker(State from, State to, double fraction);
    /// Highlights a move, and brings it into sight.
    void setChosenMove(std::optional<int> arc);

    [[nodiscard]] const SpaceLayout* spaceLayout() const { return spaceLayout_.get(); }
    [[nodiscard]] const Overlay& overlay() const { return overlay_; }
    [[nodiscard]] std::optional<int> chosenMove() const { return chosenMove_; }
    /// The puzzle's own map, if that is what is drawn.
    [[nodiscard]] const StageMap* map() const { return map_.get(); }
    [[nodiscard]] const std::vector<QPointF>& places() const {
        return map_ ? map_->places() : stretchedPlaces_;
    }

signals:
    void stateClicked(statewalk::State state);
    void moveClicked(int arc);
    /// The mouse points at another state. `node` is empty if it points at none.
    void statePointedAt(std::optional<int> node);

protected:
    QRectF extent() const override;
    void clicked(QPointF pixel) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Projection projection() const;
    [[nodiscard]] std::optional<int> nodeAt(QPointF pixel) const;
    [[nodiscard]] std::optional<int> arcAt(QPointF pixel) const;
    void pointAt(std::optional<int> node);
    void keepInSight(QPointF place);
    void fitAfresh();
    /// Widens the drawing until it is the shape of its room.
    void stretchToFit();
    void showOnMap(const Moment& moment);
    [[nodiscard]] bool showsLargeStates() const;
    void paintFlags(GraphPainter& painter) const;

    SpaceLayoutPtr spaceLayout_;
    std::unique_ptr<Miniature> miniature_;
    std::unique_ptr<StageMap> map_;
    Overlay overlay_;
    std::optional<QPointF> marker_; ///< a place in the layout, before it is stretched
    std::optional<int> chosenMove_;
    std::optional<int> pointedAt_;
    double fittedScale_ = 1;
    double stretch_ = 1;
    std::vector<QPointF> stretchedPlaces_;
};

} // namespace statewalk::gui
