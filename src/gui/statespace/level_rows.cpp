#include "gui/statespace/level_rows.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace statewalk::gui {
namespace {

constexpr double smallestPitch = 4.5;
constexpr double smallestPitchInALine = 8;
constexpr double largestPitch = 24;

/// Divides a row into the states before a branch, the branch, and the states after it.
std::vector<LevelRows::Block> blocksAround(TreeLevels::Span branch, int states, const QRectF& row,
                                           const QRectF& area) {
    constexpr int mostInALine = 12;
    if (branch.size() == 0 || (branch.size() == states && states > mostInALine))
        return {{{0, states}, row}};
    const double forEach = row.width() / states;
    const double mine = std::max(forEach * branch.size(),
                                 std::min(largestPitch * branch.size(), 0.36 * area.width()));
    const int others = states - branch.size();
    const double forAnother = std::min(forEach, (area.width() - mine) / std::max(others, 1));
    double left = row.center().x() - (mine + forAnother * others) / 2;
    std::vector<LevelRows::Block> blocks;
    const auto add = [&](TreeLevels::Span span, double width) {
        if (span.size() > 0)
            blocks.emplace_back(span, QRectF(left, row.top(), width, row.height()));
        left += width;
    };
    add({0, branch.first}, forAnother * branch.first);
    add(branch, mine);
    add({branch.end, states}, forAnother * (states - branch.end));
    return blocks;
}

} // namespace

LevelRows::Block::Block(TreeLevels::Span span, const QRectF& area)
    : entries(span), box(area), pitch(std::clamp(area.height(), smallestPitch, largestPitch)) {
    const auto fitting = [](double room, double step) {
        return std::max(1, static_cast<int>(room / step + 1e-6));
    };
    // One line of dots is clearer than two, so it is kept while its dots are large enough.
    const bool oneLine = fitting(box.width(), smallestPitchInALine) >= entries.size();
    const auto room = [&] {
        return fitting(box.width(), pitch) * (oneLine ? 1 : fitting(box.height(), pitch));
    };
    while (pitch > smallestPitch && (room() < entries.size() || pitch > box.width()))
        pitch -= 0.25;
    dots = std::min(entries.size(), room());
    deep = (dots - 1) / fitting(box.width(), pitch) + 1;
}

QPointF LevelRows::Block::placeOfDot(int dot) const {
    const int column = dot / deep;
    const int columns = (dots - 1) / deep + 1;
    return {box.left() + (column + 0.5) * box.width() / columns,
            box.center().y() + (dot % deep - (deep - 1) / 2.0) * pitch};
}

int LevelRows::Block::entryOf(int dot) const {
    return entries.first + static_cast<int>(std::int64_t{dot} * entries.size() / dots);
}

LevelRows::LevelRows(const TreeLevels& tree, int rowCount, const QRectF& area,
                     const std::vector<TreeLevels::Span>& magnified)
    : area_(area) {
    const auto& levels = tree.levels();
    const auto widest = std::ranges::max_element(levels, {}, &TreeLevels::Level::count);
    const double fullWidth = std::min(area.width(), 3 * largestPitch * widest->count);
    const double step = area.height() / rowCount;
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        // A true scale would leave no room to see the first levels beside the widest.
        double share = std::sqrt(level->count / widest->count);
        if (level < widest)
            share = std::max(share, 0.5 * std::log(level->count) / std::log(widest->count));
        QRectF row(0, 0, std::max(fullWidth * share, largestPitch), 0.84 * step);
        row.moveCenter({area.center().x(), area.top() + (rows_.size() + 0.5) * step});
        rows_.push_back(blocksAround(magnified[rows_.size()],
                                     static_cast<int>(level->entries.size()), row, area));
    }
}

const LevelRows::Block& LevelRows::blockOf(int depth, int entry) const {
    return *std::ranges::find_if(rows_[depth],
                                 [&](const Block& block) { return block.entries.holds(entry); });
}

QPointF LevelRows::placeOf(int depth, int entry) const {
    const Block& block = blockOf(depth, entry);
    const std::int64_t upToIt = entry - block.entries.first + 1;
    return block.placeOfDot(static_cast<int>((upToIt * block.dots - 1) / block.entries.size()));
}

std::optional<std::pair<int, int>> LevelRows::entryAt(QPointF pixel) const {
    std::optional<std::pair<int, int>> found;
    double nearest = largestPitch * 0.7;
    for (int depth = 0; depth < std::ssize(rows_); ++depth)
        for (const Block& block : rows_[depth])
            for (int dot = 0; dot < block.dots; ++dot) {
                const double away = (block.placeOfDot(dot) - pixel).manhattanLength();
                if (away >= nearest) continue;
                nearest = away;
                found = {depth, block.entryOf(dot)};
            }
    return found;
}

} // namespace statewalk::gui
