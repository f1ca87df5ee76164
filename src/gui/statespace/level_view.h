#pragma once

#include "gui/board/miniature.h"
#include "gui/statespace/corner_boards.h"
#include "gui/statespace/level_rows.h"
#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// Shows a space that is a tree, such as the queens', with a row of dots for each level. The rows
/// swell, and then narrow to the solutions. The branch of the current state stands out.
class LevelView : public QWidget {
    Q_OBJECT
public:
    LevelView();

    void display(const SpaceLayoutPtr& spaceLayout, Overlay overlay);
    /// Shows a state's board beside its dot.
    void setChosenState(std::optional<State> state);
    /// Whether small boards stand in the top corners: the current state, and one solution.
    void setBoardsShown(bool shown);

    [[nodiscard]] std::vector<CornerBoard> cornerBoards() const;
    /// The figure beside a level: how many states it has, or how many of them are still ahead.
    [[nodiscard]] QString figureFor(int depth) const;
    [[nodiscard]] std::optional<QPointF> pixelOf(State state) const;

signals:
    void stateClicked(statewalk::State state);
    void statePointedAt(std::optional<statewalk::State> state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] int rowCount() const;
    [[nodiscard]] QFont rowFont() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] LevelRows rows() const;
    [[nodiscard]] std::optional<State> stateAt(QPointF pixel) const;
    /// A solution in the current branch if it has one, or else any other.
    [[nodiscard]] std::optional<State> oneSolution() const;
    void paintFigures(QPainter& painter) const;

    SpaceLayoutPtr spaceLayout_;
    std::unique_ptr<Miniature> miniature_;
    /// The whole tree or, if that is too large to list, the current state's branch.
    std::shared_ptr<const TreeLevels> tree_;
    Overlay overlay_;
    int depth_ = 0; ///< of the current state
    std::vector<TreeLevels::Span> branch_;
    std::optional<State> chosen_;
    bool boardsShown_ = false;
};

} // namespace statewalk::gui
