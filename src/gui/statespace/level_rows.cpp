#include "gui/statespace/level_rows.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace statewalk::gui {

QPointF LevelRows::Row::placeOfDot(int dot) const {
    const int column = dot / deep;
    return {box.left() + (column + 0.5) * box.width() / columns(),
            box.center().y() + (dot % deep - (deep - 1) / 2.0) * pitch};
}

QPointF LevelRows::Row::placeOfEntry(int entry) const {
    return placeOfDot(static_cast<int>(((entry + std::int64_t{1}) * dots - 1) / states));
}

TreeLevels::Span LevelRows::Row::entriesOf(int dot) const {
    const auto firstOf = [this](std::int64_t index) {
        return static_cast<int>(index * states / dots);
    };
    return {firstOf(dot), firstOf(dot + 1)};
}

LevelRows::LevelRows(const TreeLevels& tree, int rowCount, const QRectF& area) : rows_(rowCount) {
    constexpr double smallestPitch = 5.5;
    constexpr double largestPitch = 24;
    const double widest =
        std::ranges::max_element(tree.levels(), {}, &TreeLevels::Level::count)->count;
    const double step = area.height() / rowCount;
    const double height = 0.72 * step;
    for (int depth = 0; depth < std::min<int>(rowCount, tree.levels().size()); ++depth) {
        const TreeLevels::Level& level = tree.levels()[depth];
        Row& row = rows_[depth];
        row.states = static_cast<int>(level.entries.size());
        // The square root leaves room for the narrow levels beside the wide ones.
        const double width = std::max(
            {std::min(area.width(), 4 * largestPitch * widest) * std::sqrt(level.count / widest),
             std::min(row.states * 0.6 * height, area.width() / 8), smallestPitch});
        row.box = {area.center().x() - width / 2, area.top() + (depth + 0.5) * step - height / 2,
                   width, height};
        row.pitch = std::max(smallestPitch, std::min(largestPitch, height));
        const auto deepAt = [&](double pitch) {
            return std::max(1, static_cast<int>(height / pitch));
        };
        const auto acrossAt = [&](double pitch) {
            return std::max(1, static_cast<int>(width / pitch));
        };
        // One line of dots is clearer than two, so it is kept while its dots are large enough.
        const bool oneLine = acrossAt(2 * smallestPitch) >= row.states;
        const auto roomAt = [&](double pitch) {
            return acrossAt(pitch) * (oneLine ? 1 : deepAt(pitch));
        };
        while (row.pitch > smallestPitch && roomAt(row.pitch) < row.states)
            row.pitch -= 0.25;
        row.dots = std::min(row.states, roomAt(row.pitch));
        row.deep = (row.dots + acrossAt(row.pitch) - 1) / acrossAt(row.pitch);
    }
}

std::optional<std::pair<int, int>> LevelRows::dotAt(QPointF pixel) const {
    for (int depth = 0; depth < std::ssize(rows_); ++depth) {
        const Row& row = rows_[depth];
        if (row.dots == 0 || !row.box.adjusted(-4, -3, 4, 3).contains(pixel)) continue;
        const auto away = [&](int dot) { return (row.placeOfDot(dot) - pixel).manhattanLength(); };
        int nearest = 0;
        for (int dot = 1; dot < row.dots; ++dot)
            if (away(dot) < away(nearest)) nearest = dot;
        return std::pair(depth, nearest);
    }
    return {};
}

} // namespace statewalk::gui
