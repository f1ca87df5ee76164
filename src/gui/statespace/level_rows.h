#pragma once

#include "search/space/tree_levels.h"

#include <QRectF>
#include <optional>

namespace statewalk::gui {

/// Where the dots of a tree's levels stand: a row for each level, which is wider the more states
/// the level has. A crowded row is several dots deep, and in a very crowded one a dot stands for
/// several states.
class LevelRows {
public:
    struct Row {
        QRectF box;
        int states = 0; ///< how many entries the level has
        int dots = 0;
        int deep = 1;     ///< dots in each column
        double pitch = 0; ///< from one dot to the one below it

        [[nodiscard]] int columns() const { return (dots + deep - 1) / deep; }
        [[nodiscard]] double radius() const { return 0.36 * pitch; }
        [[nodiscard]] QPointF placeOfDot(int dot) const;
        [[nodiscard]] QPointF placeOfEntry(int entry) const;
        /// The entries that one dot stands for.
        [[nodiscard]] TreeLevels::Span entriesOf(int dot) const;
    };

    LevelRows(const TreeLevels& tree, int rowCount, const QRectF& area);

    [[nodiscard]] const Row& operator[](int depth) const { return rows_[depth]; }
    /// The level and the dot under a pixel.
    [[nodiscard]] std::optional<std::pair<int, int>> dotAt(QPointF pixel) const;

private:
    std::vector<Row> rows_;
};

} // namespace statewalk::gui
