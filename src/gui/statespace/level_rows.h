#pragma once

#include "search/space/tree_levels.h"

#include <QRectF>
#include <optional>

namespace statewalk::gui {

/// Where the dots of a tree's levels stand: a row for each level, which is wider the more states
/// the level has. One branch may be magnified, so that its dots can be told apart.
class LevelRows {
public:
    /// A part of a row whose dots are all of one size. A crowded block is several dots deep, and in
    /// a very crowded one a dot stands for several states.
    struct Block {
        Block(TreeLevels::Span span, const QRectF& area);

        [[nodiscard]] double radius() const { return 0.41 * pitch; }
        [[nodiscard]] QPointF placeOfDot(int dot) const;
        /// The entry that a dot shows: the first of those that it stands for.
        [[nodiscard]] int entryOf(int dot) const;

        TreeLevels::Span entries;
        QRectF box;
        int dots = 0;
        int deep = 1;     ///< dots in each column
        double pitch = 0; ///< from one dot to the one below it
    };

    /// `magnified` has a span for each level. Each one that is not empty gets a block of its own.
    LevelRows(const TreeLevels& tree, int rowCount, const QRectF& area,
              const std::vector<TreeLevels::Span>& magnified);

    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] const std::vector<Block>& blocksOf(int depth) const { return rows_[depth]; }
    [[nodiscard]] const Block& blockOf(int depth, int entry) const;
    [[nodiscard]] QPointF placeOf(int depth, int entry) const;
    /// The level and the entry under a pixel.
    [[nodiscard]] std::optional<std::pair<int, int>> entryAt(QPointF pixel) const;

private:
    QRectF area_;
    std::vector<std::vector<Block>> rows_;
};

} // namespace statewalk::gui
