#pragma once

#include "gui/statespace/level_rows.h"
#include "model/stage.h"

#include <QPainter>

namespace statewalk::gui {

/// A small board in a top corner of a tree's picture, where the rows are still narrow.
struct CornerBoard {
    State state;
    QString caption;
    QColor colour;
    QRectF box; ///< a square for the board, with the caption under it

    void paint(QPainter& painter, const Stage& stage) const;
};

/// The boxes for a left and a right board, as large as they can be without covering a dot or the
/// flag beside a row. There are none if the boards would be too small to read.
std::optional<std::pair<QRectF, QRectF>> freeCorners(const LevelRows& rows, double lineHeight);

} // namespace statewalk::gui
