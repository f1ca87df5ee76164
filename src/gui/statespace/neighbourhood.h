#pragma once

#include "gui/board/miniature.h"
#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// Shows one state between the states that are one move away, as small boards. Those nearer the
/// goal stand at its right, and the others at its left. If there are many, it shows only a few.
class Neighbourhood : public QWidget {
    Q_OBJECT
public:
    Neighbourhood();

    void display(const SpaceLayoutPtr& spaceLayout, const Overlay& overlay);

    /// The steps that are shown, beginning with those at the right.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] QRectF cellOf(int neighbour) const;
    /// The words under a state, which say how far it is from the goal.
    [[nodiscard]] QString captionOf(State state) const;

signals:
    void stateClicked(statewalk::State state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum Side { Left = -1, Right = 1 };

    void keepTheMostUseful();
    /// The cost from a state to the goal, or its estimate where the true cost is not known.
    [[nodiscard]] double toGo(State state) const;
    [[nodiscard]] QFont labels() const;
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] int countOn(Side side) const;
    [[nodiscard]] QRectF homeCell() const;
    [[nodiscard]] QRectF areaOf(Side side) const;
    [[nodiscard]] QSizeF cellSize(Side side, int columns) const;
    [[nodiscard]] QString headingOf(Side side) const;
    [[nodiscard]] std::optional<State> stateAt(QPointF pixel) const;
    void paintSide(QPainter& painter, Side side) const;
    void paintCell(QPainter& painter, const QRectF& cell, State state, const QString& title,
                   const QPen& edge) const;

    SpaceLayoutPtr spaceLayout_;
    std::unique_ptr<Miniature> miniature_;
    Heuristic heuristic_;
    State focus_;
    std::optional<State> cameFrom_;
    bool searching_ = false;
    bool hints_ = true;
    std::vector<Step> steps_;
    int onTheRight_ = 0;
    std::size_t unshown_ = 0;
};

} // namespace statewalk::gui
