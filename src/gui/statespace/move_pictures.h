#pragma once

#include "gui/board/miniature.h"

#include <QStyledItemDelegate>

namespace statewalk::gui {

class AllMovesModel;

/// Paints a row of the list of moves as the board before, the move in words, and the board after.
class MovePictures : public QStyledItemDelegate {
public:
    explicit MovePictures(const AllMovesModel& model) : model_(model) {}

    void setPuzzle(PuzzlePtr puzzle);
    /// The height that a row needs, with words of this font.
    [[nodiscard]] int rowHeight(const QFontMetrics& words) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const AllMovesModel& model_;
    PuzzlePtr puzzle_;
    std::unique_ptr<Miniature> miniature_;
};

} // namespace statewalk::gui
