#include "puzzles/tiles/solver/ida_star.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

constexpr unsigned callsBetweenQuestions = 256;

template <class Item>
void makeRoom(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) items.resize(count);
}

} // namespace

IdaStar::IdaStar(Grid grid, const PatternViews& views, int pruningDepth)
    : views_(views), automaton_(moveAutomaton(grid, pruningDepth)), grid_(grid) {}

Waypoint IdaStar::waypointAt(State state) const {
    Waypoint board{.gap = static_cast<std::uint8_t>(cellOf(state, blank)), .move = noMove};
    board.history = MoveAutomaton::start(board.gap);
    for (int cell = 0; cell < grid_.cells(); ++cell)
        board.tiles[cell] = tileAt(state, cell);
    for (const int view : {0, 1}) {
        board.entries[view] = views_[view].lookUp(state);
        board.sums[view] = PatternView::sum(board.entries[view]);
    }
    return board;
}

// The next two loops always write, and only sometimes count what they wrote. A branch in its
// place could not be predicted, and would make the processor wait for each table in turn.

std::size_t IdaStar::listSlides(std::span<const Waypoint> boards) {
    makeRoom(candidates_, 4 * boards.size());
    Candidate* next = candidates_.data();
    const std::array<int, 4> towards{-1, -grid_.columns, 1, grid_.columns};
    for (std::uint16_t parent = 0; const Waypoint& board : boards) {
        const std::array<MoveAutomaton::Id, 4> histories = automaton_.next(board.history);
        const int gap = board.gap;
#pragma GCC unroll 4
        for (std::uint8_t move = 0; move < 4; ++move) {
            next->history = histories[move];
            next->parent = parent;
            next->slide = {move, static_cast<std::uint8_t>(gap + towards[move])};
            next += histories[move] != MoveAutomaton::forbidden ? 1 : 0;
        }
        ++parent;
    }
    return next - candidates_.data();
}

template <int View>
std::size_t IdaStar::keepPromising(std::span<const Waypoint> boards, std::size_t count,
                                   int movesLeft) {
    const PatternView& view = views_[View];
    const auto candidates = std::span(candidates_).first(count);
    makeRoom(pending_, count);
    for (auto pending = pending_.begin(); const Candidate& candidate : candidates) {
        const Waypoint& board = boards[candidate.parent];
        const int cell = candidate.slide.cell;
        *pending++ = view.slide(board.entries[View], board.tiles[cell], cell, board.gap);
    }
    Candidate* kept = candidates_.data();
    for (auto pending = pending_.begin(); const Candidate& candidate : candidates) {
        const int change = pending->change();
        const int sum = boards[candidate.parent].sums[View] + change;
        *kept = candidate;
        kept->sums[View] = sum;
        kept->entries[View] = pending++->entry;
        kept->entries[View].distance += change;
        kept += sum < movesLeft ? 1 : 0;
    }
    return kept - candidates_.data();
}

std::span<const Waypoint> IdaStar::expand(std::span<const Waypoint> boards, int movesLeft) {
    std::size_t count = listSlides(boards);
    work_.expanded += boards.size();
    work_.generated += count;
    count = keepPromising<0>(boards, count, movesLeft);
    count = keepPromising<1>(boards, count, movesLeft);

    makeRoom(byMovesLeft_, movesLeft);
    makeRoom(byMovesLeft_[movesLeft - 1], count);
    const auto children = std::span(byMovesLeft_[movesLeft - 1]).first(count);
    for (const Candidate* candidate = candidates_.data(); Waypoint& child : children) {
        const auto& [history, place, slide, entries, sums] = *candidate++;
        __builtin_prefetch(&automaton_.next(history));
        const Waypoint& parent = boards[place];
        const int tile = parent.tiles[slide.cell];
        child = parent;
        child.tiles[parent.gap] = tile;
        child.entries[0][views_[0].patternOf(tile)] = entries[0];
        child.entries[1][views_[1].patternOf(tile)] = entries[1];
        child.gap = slide.cell;
        child.move = slide.move;
        child.sums = sums;
        child.parent = place;
        child.history = history;
    }
    return children;
}

std::span<const Waypoint> IdaStar::expandStart(const Waypoint& start, int movesLeft) {
    const std::span<const Waypoint> all = expand({&start, 1}, movesLeft);
    if (!views_[0].sharesTablesWith(views_[1])) return all;
    std::vector<Waypoint>& children = byMovesLeft_[movesLeft - 1];
    std::size_t kept = 0;
    for (const Waypoint& child : all) {
        const auto isMirrored = [&](const Waypoint& earlier) {
            return earlier.entries[0] == child.entries[1];
        };
        if (std::ranges::none_of(all.first(kept), isMirrored)) children[kept++] = child;
    }
    return all.first(kept);
}

std::optional<IdaStar::Way> IdaStar::search(std::span<const Waypoint> boards, int movesLeft,
                                            const Patience& goOn) {
    if (movesLeft == 0) return Way{}; // only the goal has an estimate of 0
    if (++calls_ % callsBetweenQuestions == 0) givenUp_ = !goOn();

    const std::span<const Waypoint> children = expand(boards, movesLeft);
    for (std::size_t first = 0; first < children.size() && !givenUp_; first += handful) {
        const auto some = children.subspan(first, std::min(handful, children.size() - first));
        if (std::optional<Way> way = search(some, movesLeft - 1, goOn)) {
            const Waypoint& child = some[way->from];
            way->moves.insert(way->moves.begin(), child.move);
            way->from = child.parent;
            return way;
        }
    }
    return {};
}

} // namespace statewalk::tiles
