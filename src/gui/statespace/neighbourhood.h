#pragma once

#include "gui/board/miniature.h"
#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// Shows one state and the states one move away, as small boards. If there are many, it shows only
/// a few.
class Neighbourhood : public QWidget {
    Q_OBJECT
public:
    Neighbourhood();

    void display(const SpaceLayoutPtr& spaceLayout, const Overlay& overlay);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] QRectF cellOf(int neighbour) const;

signals:
    void stateClicked(statewalk::State state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void keepTheMostUseful();
    [[nodiscard]] int cellCount() const;
    [[nodiscard]] int captionHeight() const { return 2 * fontMetrics().height() + 4; }
    [[nodiscard]] QSizeF cellSize(int columns) const;
    [[nodiscard]] int bestColumns() const;
    [[nodiscard]] QRectF homeCell() const;
    [[nodiscard]] std::optional<State> stateAt(QPointF pixel) const;
    [[nodiscard]] QPen edgeFor(State state) const;
    void paintCell(QPainter& painter, const QRectF& cell, State state, const QString& title) const;

    SpaceLayoutPtr spaceLayout_;
    std::unique_ptr<Miniature> miniature_;
    State focus_;
    std::optional<State> cameFrom_;
    bool searching_ = false;
    std::vector<Step> steps_; ///< the steps that are shown
    std::size_t unshown_ = 0;
};

} // namespace statewalk::gui
