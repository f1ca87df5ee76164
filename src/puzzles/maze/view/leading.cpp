#include "puzzles/maze/view/leading.h"

#include "puzzles/maze/view/sprites.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

/// Enough to round a corner that the pointer has cut, and too few to solve the maze for the pupil.
constexpr int stepsOfSight = 4;

/// The first step towards the cell in sight that is nearest to a point.
std::optional<Step> stepTowards(const MazePuzzle& puzzle, State state, Point point) {
    struct Way {
        State end;
        int length = 0;
        std::optional<Step> first;
    };
    std::vector<Way> ways{{state}};
    for (std::size_t i = 0; i < ways.size() && ways[i].length < stepsOfSight; ++i)
        for (const Step& step : puzzle.stepsFrom(ways[i].end))
            if (std::ranges::find(ways, step.state, &Way::end) == ways.end())
                ways.push_back({step.state, ways[i].length + 1, ways[i].first.value_or(step)});
    const Point target = centreOf(cellUnder(point));
    const auto gap = [&](const Way& way) { return (centreOf(cellOf(way.end)) - target).length(); };
    return std::ranges::min(ways, {}, gap).first;
}

Point leanTowards(const Grid& grid, Cell cell, Point point) {
    const Point way = point - centreOf(cell);
    const auto part = [&](double units, Cell forwards) {
        const bool open = grid.isOpen(units > 0 ? cell + forwards : cell - forwards);
        const double most = open ? cellSize * 0.49 : 0;
        return std::clamp(units, -most, most);
    };
    const Point lean{part(way.x, {0, 1}), part(way.y, {1, 0})};
    return std::abs(lean.x) > std::abs(lean.y) ? Point{lean.x, 0} : Point{0, lean.y};
}

} // namespace

Reaction leadWalker(const MazePuzzle& puzzle, State state, const Gesture& stroke) {
    const auto step = stepTowards(puzzle, state, stroke.point);
    if (step && step->state == stroke.cameFrom)
        return {.edited = step->state, .grip = Grip{WalkerId}};
    if (puzzle.isGoal(state)) return {.grip = Grip{WalkerId}}; // it does not run past the flag
    if (step) return {.moves = {step->move}, .headStart = 1, .grip = Grip{WalkerId}};
    return {.grip = Grip{WalkerId, leanTowards(puzzle.grid(), cellOf(state), stroke.point)}};
}

} // namespace statewalk::maze
