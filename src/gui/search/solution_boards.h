#pragma once

#include "gui/board/miniature.h"
#include "model/puzzle.h"

#include <QWidget>

#include <optional>

namespace statewalk::gui {

/// Every board of a solution, in order and as large as fits, like a comic strip.
class SolutionBoards : public QWidget {
    Q_OBJECT
public:
    /// The most moves for which the boards are still large enough to read.
    static constexpr int mostMoves = 23;

    SolutionBoards();

    void setSolution(const Puzzle& puzzle, const Path& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString captionOf(int moves) const;

    std::optional<Miniature> miniature_;
    Path path_;
};

} // namespace statewalk::gui
