#include "puzzles/tiles/solver/pattern_split.h"

#include <future>
#include <map>
#include <mutex>

namespace statewalk::tiles {
namespace {

/// Two columns at a time, down and then up, so that any stretch of it is a compact patch.
std::vector<int> snakeThrough(Grid grid) {
    std::vector<int> cells;
    for (int left = 0; left < grid.columns; left += 2)
        for (int step = 0; step < grid.rows; ++step)
            for (int column = left; column < std::min(left + 2, grid.columns); ++column)
                cells.push_back((left % 4 == 0 ? step : grid.rows - 1 - step) * grid.columns +
                                column);
    return cells;
}

std::vector<std::vector<int>> chooseHomes(Grid grid, int blankHome) {
    if (grid == Grid{4, 4}) {
        std::vector<int> left{0, 1, 4, 5, 8, 9, 12};
        std::erase(left, blankHome);
        return {left, {2, 3, 6, 7, 10, 11}, {13, 14, 15}};
    }
    // The largest patterns whose tables take no more than a blink to build.
    const int tiles = grid.cells() - 1;
    const int largest = tiles <= 8 || tiles > 20 ? 4 : tiles == 11 ? 6 : 5;
    std::vector<std::vector<int>> homes((tiles + largest - 1) / largest);
    for (std::size_t count = 0; const int cell : snakeThrough(grid))
        if (cell != blankHome) homes[count++ * homes.size() / tiles].push_back(cell);
    return homes;
}

PatternSplit buildSplit(Grid grid, int blankHome, int threads) {
    PatternSplit split{chooseHomes(grid, blankHome)};
    std::map<std::size_t, std::shared_ptr<const Placements>> bySize;
    std::vector<std::future<PatternTable>> tables;
    for (const std::vector<int>& homes : split.homes) {
        auto& placements = bySize[homes.size()];
        if (!placements) placements = std::make_shared<Placements>(grid, homes.size());
        const bool hasOwnThread = !tables.empty() && std::ssize(tables) < threads;
        tables.push_back(std::async(hasOwnThread ? std::launch::async : std::launch::deferred,
                                    [=] { return PatternTable(placements, homes, blankHome); }));
    }
    for (std::future<PatternTable>& table : tables)
        split.tables.push_back(table.get());
    return split;
}

} // namespace

const PatternSplit& patternSplit(Grid grid, int blankHome, int threads) {
    struct Kept {
        std::mutex building;
        std::optional<PatternSplit> split;
    };
    using ByHome = std::array<Kept, mostCells>;
    static std::array<std::array<ByHome, largestSide + 1>, largestSide + 1> all;

    Kept& kept = all[grid.rows][grid.columns][blankHome];
    const std::scoped_lock lock(kept.building);
    if (!kept.split) kept.split = buildSplit(grid, blankHome, threads);
    return *kept.split;
}

} // namespace statewalk::tiles
