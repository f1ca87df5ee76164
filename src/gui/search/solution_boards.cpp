#include "gui/search/solution_boards.h"

#include "paint/role_marks.h"

#include <QPainter>

#include <algorithm>

namespace statewalk::gui {

SolutionBoards::SolutionBoards() {
    setObjectName("solutionBoards");
    setAccessibleName(tr("The solution, move by move"));
}

void SolutionBoards::setSolution(const Puzzle& puzzle, const Path& path) {
    miniature_.emplace(puzzle.stage());
    path_ = path;
    update();
}

QString SolutionBoards::captionOf(int moves) const {
    if (moves == 0) return tr("Start");
    return moves == path_.length() ? tr("%1: Goal").arg(moves) : QString::number(moves);
}

void SolutionBoards::paintEvent(QPaintEvent* /*event*/) {
    if (!miniature_) return;
    constexpr double gap = 10;
    constexpr double rim = 6;
    const int count = path_.length() + 1;
    const double aspect = miniature_->aspect(path_.start);
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    const double caption = QFontMetricsF(bold).height();
    const QSizeF margins(gap + 2 * rim, gap + 2 * rim + caption);
    const auto rowsFor = [=](int columns) { return (count + columns - 1) / columns; };
    const auto boardWidthFor = [&](int columns) {
        return std::min(1.0 * width() / columns - margins.width(),
                        (1.0 * height() / rowsFor(columns) - margins.height()) * aspect);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        if (boardWidthFor(more) > boardWidthFor(columns)) columns = more;
    const QSizeF cell = QSizeF(1, 1 / aspect) * boardWidthFor(columns) + margins;
    const QPointF corner((width() - columns * cell.width() + gap) / 2,
                         (height() - rowsFor(columns) * cell.height() + gap) / 2);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(bold);
    for (int moves = 0; moves < count; ++moves) {
        const int row = moves / columns;
        const QRectF frame(corner + QPointF(moves % columns * cell.width(), row * cell.height()),
                           cell - QSizeF(gap, gap));
        paintNodeFrame(painter, frame, Role::Solution);
        painter.setPen(theme().text);
        painter.drawText(frame.adjusted(0, rim / 2, 0, 0), Qt::AlignHCenter, captionOf(moves));
        miniature_->paint(painter, path_.stateAfter(moves),
                          frame.adjusted(rim, rim + caption, -rim, -rim));
    }
}

} // namespace statewalk::gui
