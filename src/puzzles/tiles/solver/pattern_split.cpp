#include "puzzles/tiles/solver/pattern_split.h"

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

std::vector<std::vector<int>> chooseHomes(Grid grid, int blankHome, TableSize size) {
    if (grid == Grid{4, 4}) {
        // Of the large splits that were tried, this one leaves the hardest boards the fewest nodes.
        std::vector<std::vector<int>> homes{
            {0, 1, 2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 13, 14, 15}, {12}};
        if (size == TableSize::Small)
            homes = {{0, 1, 4, 5, 8, 9, 12}, {2, 3, 6, 7, 10, 11}, {13, 14, 15}};
        std::erase(homes.front(), blankHome);
        return homes;
    }
    // Small patterns are the largest whose tables take no more than a blink to build.
    const int tiles = grid.cells() - 1;
    const int small = tiles <= 8 || tiles > 20 ? 4 : tiles == 11 ? 6 : 5;
    const int largest = size == TableSize::Large ? Placements::mostTiles : small;
    std::vector<std::vector<int>> homes((tiles + largest - 1) / largest);
    for (std::size_t count = 0; const int cell : snakeThrough(grid))
        if (cell != blankHome) homes[count++ * homes.size() / tiles].push_back(cell);
    return homes;
}

PatternSplit buildSplit(Grid grid, int blankHome, int threads, TableSize size, const Poll& poll) {
    PatternSplit split{chooseHomes(grid, blankHome, size)};
    std::map<std::size_t, std::shared_ptr<const Placements>> bySize;
    std::vector<std::optional<PatternTable>> tables(split.homes.size());
    std::vector<Task> tasks;
    for (auto table = tables.begin(); const std::vector<int>& homes : split.homes) {
        auto& placements = bySize[homes.size()];
        if (!placements) placements = std::make_shared<Placements>(grid, homes.size());
        tasks.emplace_back([=, table = table++](const Poll& ownPoll) {
            table->emplace(placements, homes, blankHome, ownPoll);
        });
    }
    runSideBySide(tasks, threads, poll);
    for (std::optional<PatternTable>& table : tables)
        if (table) split.tables.push_back(std::move(*table));
    return split;
}

} // namespace

bool hasLargeTables(Grid grid) {
    return grid.cells() == 15 || grid.cells() == 16;
}

const PatternSplit& patternSplit(Grid grid, int blankHome, int threads, TableSize size,
                                 const Poll& poll) {
    struct Kept {
        std::timed_mutex building;
        std::optional<PatternSplit> split;
    };
    using ByHome = std::array<std::array<Kept, 2>, mostCells>;
    static std::array<std::array<ByHome, largestSide + 1>, largestSide + 1> all;

    Kept& kept = all[grid.rows][grid.columns][blankHome][static_cast<int>(size)];
    std::unique_lock lock(kept.building, std::defer_lock);
    // It waits by the system's clock, since g++ 12's ThreadSanitizer overlooks try_lock_for().
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(5)))
        poll();
    if (!kept.split) kept.split = buildSplit(grid, blankHome, threads, size, poll);
    return *kept.split;
}

} // namespace statewalk::tiles
