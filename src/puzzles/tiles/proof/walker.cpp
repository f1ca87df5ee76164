#include "puzzles/tiles/proof/walker.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {
constexpr int expansionsBetweenQuestions = 4096;
} // namespace

Walker::Walker(Grid grid, State start, const PatternViews& views)
    : views_(views), startingGap_(cellOf(start, blank)) {
    start_.entries = {views[0].lookUp(start), views[1].lookUp(start)};
    for (int cell = 0; cell < grid.cells(); ++cell) {
        start_.tiles[cell] = tileAt(start, cell);
        for (const Move direction : {Left, Up, Right, Down})
            if (const auto next = grid.neighbour(cell, direction))
                neighbours_[cell].push_back(*next);
    }
}

[[gnu::always_inline]] inline Walker::Slide Walker::consider(int cell, int gap, Sums sums) const {
    const int tile = board_.tiles[cell];
    const auto plain = views_[0].afterSlide(board_.entries[0], tile, cell, gap);
    const auto mirrored = views_[1].afterSlide(board_.entries[1], tile, cell, gap);
    return {cell,
            {plain, mirrored},
            {sums[0] + plain.distance - board_.entries[0][views_[0].patternOf(tile)].distance,
             sums[1] + mirrored.distance - board_.entries[1][views_[1].patternOf(tile)].distance}};
}

[[gnu::always_inline]] inline void Walker::exchange(Slide& slide, int from, int to) {
    const int tile = board_.tiles[to] = board_.tiles[from];
    std::swap(board_.entries[0][views_[0].patternOf(tile)], slide.entries[0]);
    std::swap(board_.entries[1][views_[1].patternOf(tile)], slide.entries[1]);
}

/// True when the search is over.
template <bool Listing>
bool Walker::descend(int gap, int cameFrom, Sums sums, int movesLeft) {
    gapWithMovesLeft_[movesLeft] = gap;
    const auto trail = [&] {
        return Trail(gapWithMovesLeft_.rend() - bound_ - 1, gapWithMovesLeft_.rend() - movesLeft);
    };
    if (Listing && (movesLeft == listAt_ || sums[0] == 0)) {
        listed_.push_back(trail());
        return false;
    }
    if (sums[0] == 0) {
        found_ = trail();
        return true;
    }
    if (++work_.expanded % expansionsBetweenQuestions == 0 && !Listing && !(*goOn_)()) return true;

    // With all the slides looked up before any is followed, their waits for memory overlap.
    std::array<Slide, 4> slides;
    std::size_t count = 0;
    for (const int cell : neighbours_[gap]) {
        if (cell == cameFrom) continue;
        ++work_.generated;
        const Slide& slide = slides[count] = consider(cell, gap, sums);
        count += std::max(slide.sums[0], slide.sums[1]) < movesLeft ? 1 : 0;
    }
    for (Slide& slide : std::span(slides).first(count)) {
        exchange(slide, slide.cell, gap);
        if (descend<Listing>(slide.cell, gap, slide.sums, movesLeft - 1)) return true;
        exchange(slide, gap, slide.cell);
    }
    return false;
}

std::optional<Trail> Walker::search(const Trail& trail, int bound, const Patience& goOn) {
    board_ = start_;
    bound_ = bound;
    goOn_ = &goOn;
    Sums sums{PatternView::sum(board_.entries[0]), PatternView::sum(board_.entries[1])};
    int gap = startingGap_;
    int cameFrom = nowhere;
    for (const int cell : std::span(trail).subspan(1)) {
        gapWithMovesLeft_[bound--] = gap;
        Slide slide = consider(cell, gap, sums);
        exchange(slide, cell, gap);
        sums = slide.sums;
        cameFrom = std::exchange(gap, cell);
    }
    descend<false>(gap, cameFrom, sums, bound);
    return std::exchange(found_, {});
}

std::vector<Trail> Walker::beginnings(int bound, int depth) {
    board_ = start_;
    bound_ = bound;
    listAt_ = bound - depth;
    descend<true>(startingGap_, nowhere,
                  {PatternView::sum(board_.entries[0]), PatternView::sum(board_.entries[1])},
                  bound);
    return std::exchange(listed_, {});
}

} // namespace statewalk::tiles
