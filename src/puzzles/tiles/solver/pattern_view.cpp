#include "puzzles/tiles/solver/pattern_view.h"

#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <mutex>

namespace statewalk::tiles {
namespace {

class LazyViews {
public:
    LazyViews(Grid grid, State goal) : grid_(grid), goal_(goal) {}

    const PatternViews& get() {
        std::call_once(built_, [&] {
            views_ = std::make_unique<PatternViews>(patternViews(grid_, goal_, 1));
        });
        return *views_;
    }

private:
    Grid grid_;
    State goal_;
    std::once_flag built_;
    std::unique_ptr<PatternViews> views_;
};

std::vector<Heuristic::Term> explainPatterns(const PatternViews& views, State state) {
    const PatternView& view = *std::ranges::max_element(
        views, {}, [&](const PatternView& each) { return PatternView::sum(each.lookUp(state)); });
    const PatternView::Entries entries = view.lookUp(state);
    std::vector<Heuristic::Term> terms;
    for (int pattern = 0; std::vector<int> tiles : view.patterns()) {
        std::ranges::sort(tiles);
        if (const double moves = entries[pattern++].distance; moves > 0)
            terms.push_back(
                {tiles.front(), moves,
                 say("Tiles %1 alone need %2", join(tiles, ", ", writeNumber), sayMoves(moves)),
                 tiles});
    }
    return terms;
}

} // namespace

PatternView::PatternView(Grid grid, State goal, bool mirrored, int threads, TableSize size,
                         const Poll& poll)
    : cells_(grid.cells()) {
    const int blankHome = cellOf(goal, blank);
    const bool upsideDown = 2 * grid.rowOf(blankHome) >= grid.rows;
    const bool backToFront = 2 * grid.columnOf(blankHome) >= grid.columns;
    std::array<int, mostCells> ownerOf{};
    for (int cell = 0; cell < cells_; ++cell) {
        const int row = upsideDown ? grid.rows - 1 - grid.rowOf(cell) : grid.rowOf(cell);
        const int column =
            backToFront ? grid.columns - 1 - grid.columnOf(cell) : grid.columnOf(cell);
        seenAt_[cell] = mirrored ? column * grid.rows + row : row * grid.columns + column;
        ownerOf[seenAt_[cell]] = tileAt(goal, cell);
    }

    const PatternSplit& split = patternSplit(mirrored ? Grid{grid.columns, grid.rows} : grid,
                                             seenAt_[blankHome], threads, size, poll);
    split_ = &split;
    patterns_.resize(split.homes.size());
    for (std::size_t pattern = 0; pattern < patterns_.size(); ++pattern) {
        for (const int home : split.homes[pattern]) {
            patterns_[pattern].push_back(ownerOf[home]);
            patternOf_[ownerOf[home]] = pattern;
            tableOf_[ownerOf[home]] = &split.tables[pattern];
        }
    }
}

PatternView::Entries PatternView::lookUp(State state) const {
    std::array<int, mostCells> standsAt{};
    for (int cell = 0; cell < cells_; ++cell)
        standsAt[tileAt(state, cell)] = seenAt_[cell];
    Entries entries;
    for (int pattern = 0; const std::vector<int>& tiles : patterns_) {
        std::array<int, Placements::mostTiles> cells{};
        std::ranges::transform(tiles, cells.begin(), [&](int tile) { return standsAt[tile]; });
        entries[pattern++] =
            tableOf_[tiles.front()]->lookUp(std::span(cells).first(tiles.size()), standsAt[blank]);
    }
    return entries;
}

int PatternView::sum(const Entries& entries) {
    int moves = 0;
    for (const PatternTable::Entry& entry : entries)
        moves += entry.distance;
    return moves;
}

PatternViews patternViews(Grid grid, State goal, int threads, TableSize size, const Poll& poll) {
    return {PatternView(grid, goal, false, threads, size, poll),
            PatternView(grid, goal, true, threads, size, poll)};
}

int patternEstimate(const PatternViews& views, State state) {
    return std::max(PatternView::sum(views[0].lookUp(state)),
                    PatternView::sum(views[1].lookUp(state)));
}

Heuristic patternHeuristic(Grid grid, State goal) {
    const auto views = std::make_shared<LazyViews>(grid, goal);
    return {.name = "pdb",
            .description =
                say("Pattern database (pdb): the tiles are split into groups, and a table "
                    "gives the moves that each group needs on its own. Two splits are "
                    "tried, and the larger sum counts."),
            .estimate = [=](State state) { return patternEstimate(views->get(), state); },
            .explain = [=](State state) { return explainPatterns(views->get(), state); }};
}

} // namespace statewalk::tiles
