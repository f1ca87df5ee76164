#include "puzzles/tiles/view/ideas.h"

#include "paint/writing.h"
#include "puzzles/tiles/solver/parity.h"
#include "puzzles/tiles/view/shapes.h"
#include "puzzles/tiles/view/tray.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <numeric>

namespace statewalk::tiles {
namespace {

constexpr auto manhattanIdea = "manhattan";
constexpr auto pairsIdea = "pairs";

constexpr int firstLineId = 300;
constexpr int gapRowId = 310;
constexpr int firstSmallTileId = 400;
constexpr int firstStepId = 500;
constexpr int firstArcId = 1000;
constexpr int mostStepsHome = 2 * (largestSide - 1);

/// The figures change when a move is half done.
State nearerEnd(const Moment& moment) {
    return moment.fraction < 0.5 ? moment.from : moment.to;
}

Sprite writing(int id, const std::string& text, Point centre, Point size) {
    return {.id = id,
            .shape = writingShape,
            .centre = centre,
            .size = size,
            .label = text,
            .spoken = text};
}

/// The slides that would take a tile home if no other tile were in its way.
std::vector<Point> stepsHome(Grid grid, int cell, int home) {
    const int across = grid.columnOf(home) - grid.columnOf(cell);
    const int down = grid.rowOf(home) - grid.rowOf(cell);
    std::vector<Point> steps(std::abs(across), Point{across < 0 ? -1.0 : 1.0, 0});
    steps.insert(steps.end(), std::abs(down), Point{0, down < 0 ? -1.0 : 1.0});
    return steps;
}

/// The distances that are not 0, in reading order.
std::vector<int> distancesHome(Grid grid, State state, State goal) {
    std::vector<int> distances;
    for (int cell = 0; cell < grid.cells(); ++cell)
        if (const int tile = tileAt(state, cell); tile != blank && tile != tileAt(goal, cell))
            distances.push_back(grid.distance(cell, cellOf(goal, tile)));
    return distances;
}

void drawManhattan(Picture& picture, State state, Grid grid, State goal) {
    for (int tile = 1; tile < grid.cells(); ++tile) {
        const Point centre = std::ranges::find(picture.sprites, tile, &Sprite::id)->centre;
        const std::vector<Point> steps = stepsHome(grid, cellOf(state, tile), cellOf(goal, tile));
        const auto count = static_cast<double>(steps.size());
        const double room = std::min(21.0, 84 / std::max(count, 1.0));
        for (int i = 0; i < std::ssize(steps); ++i)
            picture.sprites.push_back({.id = firstStepId + tile * mostStepsHome + i,
                                       .shape = stepShape,
                                       .centre = centre + Point{(i - (count - 1) / 2) * room, 27},
                                       .size = steps[i] * (room - 1)});
    }
    const std::vector<int> distances = distancesHome(grid, state, goal);
    const int sum = std::reduce(distances.begin(), distances.end());
    constexpr std::size_t mostTermsWritten = 10;
    const bool writesTerms = distances.size() > 1 && distances.size() <= mostTermsWritten;
    const std::string text = writesTerms
                                 ? say("Arrows: %1 = %2", join(distances, " + ", writeNumber), sum)
                                 : say("Arrows in all: %1", sum);
    const Point size{picture.size.x, picture.size.x * 0.09};
    picture.sprites.push_back(
        writing(firstLineId, text, Point{0, picture.size.y} + size * 0.5, size));
    picture.size.y += size.y;
}

/// A tile's place when the tiles are read like a page, passing over the gap.
int placeInLine(State state, int tile) {
    const int cell = cellOf(state, tile);
    return cell > cellOf(state, blank) ? cell - 1 : cell;
}

/// Writes how a count is made up, and whether it is odd or even, in the middle of an area.
void writeCountOfPairs(Picture& picture, int id, const std::string& title, const PairCount& count,
                       Area area) {
    const Point middle = area.corner + area.size * 0.5;
    const double line = std::min(area.size.x * 0.16, area.size.y / 4);
    const auto write = [&](const std::string& text, double down, double height) {
        picture.sprites.push_back(writing(id++, text, middle + Point{0, down * line},
                                          {area.size.x * 0.9, height * line}));
    };
    write(title, -1.2, 0.85);
    write(count.gapRow == 0
              ? say("Pairs: %1", count.pairs)
              : say("%1 pairs + gap row %2 = %3", count.pairs, count.gapRow, count.total()),
          -0.25, 1);
    write(count.total() % 2 == 0 ? say("even") : say("odd"), 0.9, 1.5);
}

void drawPairs(Picture& picture, const Moment& moment, Grid grid, State goal) {
    const State state = nearerEnd(moment);
    const int tiles = grid.cells() - 1;
    const Point side{picture.size.x * 0.52, picture.size.y / 2};
    const PairCount count = countPairs(grid, state);
    writeCountOfPairs(picture, firstLineId, say("This board"), count, {{picture.size.x, 0}, side});
    writeCountOfPairs(picture, firstLineId + 3, say("The goal"), countPairs(grid, goal),
                      {{picture.size.x, side.y}, side});
    picture.size.x += side.x;

    const double room = std::min(picture.size.x / tiles, 52.0);
    const double depth = picture.size.x * 0.15;
    const double lineY = picture.size.y + 8 + room / 2;
    const auto inLine = [&](State of, int tile) {
        return Point{picture.size.x / 2 + (placeInLine(of, tile) - (tiles - 1) / 2.0) * room,
                     lineY};
    };
    for (const auto& [larger, smaller] : pairsOutOfOrder(grid, state)) {
        const Point middle = mix(inLine(state, larger), inLine(state, smaller), 0.5);
        const double span = inLine(state, smaller).x - inLine(state, larger).x;
        const double sag = depth * std::sqrt(span / (room * (tiles - 1)));
        picture.sprites.push_back({.id = firstArcId + larger * mostCells + smaller,
                                   .shape = pairShape,
                                   .centre = middle + Point{0, (room + sag) / 2},
                                   .size = {span, sag},
                                   .tint = evenTint(larger - 1, tiles)});
    }
    for (int tile = 1; tile <= tiles; ++tile)
        picture.sprites.push_back({.id = firstSmallTileId + tile,
                                   .shape = smallTileShape,
                                   .centre = mix(inLine(moment.from, tile), inLine(moment.to, tile),
                                                 ease(moment.fraction)),
                                   .size = Point{room, room} * 0.92,
                                   .label = std::to_string(tile),
                                   .tint = evenTint(tile - 1, tiles)});

    if (count.gapRow > 0 && moment.from == moment.to)
        picture.sprites.push_back({gapRowId,
                                   writingShape,
                                   centreOfCell(grid, cellOf(state, blank)),
                                   {tileSize.x, 34},
                                   say("row %1", count.gapRow)});
    picture.size.y = lineY + room / 2 + depth + 2;
}

} // namespace

std::vector<Idea> ideasFor(Grid grid) {
    return {{manhattanIdea, say("Manhattan distance"),
             say("Each arrow is one slide that a tile needs to get home. The number of arrows is "
                 "called the Manhattan distance."),
             Idea::Tells::Distance},
            {pairsIdea, say("Pairs out of order"),
             countsGapRow(grid)
                 ? say("Read the tiles like a page. A curve joins each pair with the larger number "
                       "first. Count the curves, and add the gap's row.")
                 : say("Read the tiles like a page. A curve joins each pair with the larger number "
                       "first."),
             Idea::Tells::Solvability}};
}

void drawIdea(Picture& picture, const Moment& moment, Grid grid, State goal) {
    if (moment.idea == manhattanIdea) drawManhattan(picture, nearerEnd(moment), grid, goal);
    if (moment.idea == pairsIdea) drawPairs(picture, moment, grid, goal);
}

std::string concludeFrom(const Idea& idea, Grid grid, State state, State goal) {
    if (idea.name == manhattanIdea) return say("No solution can have fewer moves than that.");
    if (canReach(grid, state, goal))
        return say("No slide changes the count between odd and even. It matches the goal's, so "
                   "this board can be solved.");
    return say("No slide changes the count between odd and even (its parity), so it can never "
               "match the goal's.");
}

} // namespace statewalk::tiles
