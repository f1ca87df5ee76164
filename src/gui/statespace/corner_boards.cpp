#include "gui/statespace/corner_boards.h"

#include "paint/sprite_painter.h"

#include <algorithm>

namespace statewalk::gui {

void CornerBoard::paint(QPainter& painter, const Stage& stage) const {
    painter.save();
    paintPicture(painter, stage.picture(Moment::still(state)),
                 QRectF(box.topLeft(), QSizeF(box.width(), box.width())));
    painter.restore();
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, caption);
}

std::optional<std::pair<QRectF, QRectF>> freeCorners(const LevelRows& rows, double lineHeight) {
    constexpr int smallestSide = 80;
    const QRectF& area = rows.area();
    const double forFlag = 3.2 * lineHeight;
    // The rows are centred, so what is free at the left is free at the right too.
    const auto isFree = [&](const QRectF& corner) {
        for (int depth = 0; depth < rows.count(); ++depth)
            if (rows.blocksOf(depth).front().box.adjusted(-forFlag, 0, 0, 0).intersects(corner))
                return false;
        return true;
    };
    for (int side = qRound(std::min(0.22 * area.width(), 0.34 * area.height()));
         side >= smallestSide; side -= 4) {
        const QRectF left(area.topLeft(), QSizeF(side, side + lineHeight));
        if (isFree(left)) return std::pair(left, left.translated(area.width() - side, 0));
    }
    return {};
}

} // namespace statewalk::gui
