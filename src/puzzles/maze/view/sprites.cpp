#include "puzzles/maze/view/sprites.h"

#include "puzzles/maze/formats/notation.h"
#include "puzzles/maze/view/shapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

constexpr Point oneCell{cellSize, cellSize};
constexpr int mostPiecesOfTrail = 200;
constexpr int fewestMovesInAPiece = 32;

Sprite layer(int id, SpriteShape shape, const Grid& grid, std::shared_ptr<const BatchData> bulk) {
    const Point size = pictureSize(grid);
    return {.id = id, .shape = shape, .centre = size * 0.5, .size = size, .bulk = std::move(bulk)};
}

Sprite trailThrough(std::vector<Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    const Point centre{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
    for (Point& point : points)
        point = point - centre;
    return {.shape = trailShape,
            .centre = centre,
            .size = Point{right.x - left.x, bottom.y - top.y} + oneCell,
            .bulk = std::make_shared<BatchData>(BatchData{.points = std::move(points)})};
}

} // namespace

Point centreOf(Cell cell) {
    return {rim + (cell.column + 0.5) * cellSize, rim + (cell.row + 0.5) * cellSize};
}

Cell cellUnder(Point point) {
    const auto count = [](double units) {
        return static_cast<int>(std::floor((units - rim) / cellSize));
    };
    return {count(point.y), count(point.x)};
}

Point pictureSize(const Grid& grid) {
    return {grid.columns() * cellSize + 2 * rim, grid.rows() * cellSize + 2 * rim};
}

Sprite groundSprite(const Grid& grid) {
    return layer(GroundId, groundShape, grid, grid.bulk());
}

Sprite reliefSprite(const Grid& grid, bool flooded) {
    Sprite relief = layer(ReliefId, reliefShape, grid, grid.bulk());
    relief.tint = flooded && grid.hasCostlyGround() ? 1 : 0;
    return relief;
}

Sprite visitedCellsSprite(const Grid& grid, const ReachedStates& flood, const BatchData* earlier) {
    auto roles =
        std::make_shared<BatchData>(earlier ? *earlier : BatchData{.columns = grid.columns()});
    roles->cells.resize(grid.bulk()->cells.size());
    const Point middle = pictureSize(grid) * 0.5;
    for (const auto& [state, role, distance] : flood) {
        if (!grid.contains(cellOf(state))) continue;
        std::uint8_t& cell = roles->cells[grid.indexOf(cellOf(state))];
        int shade = static_cast<int>(distance * (FloodCell::shades - 1));
        if (role == Role::Solution) { // it lies on top of the flood
            shade = FloodCell::unpack(cell).shade;
            roles->points.push_back(centreOf(cellOf(state)) - middle);
        }
        cell = FloodCell{role, shade}.packed();
    }
    return layer(VisitedCellsId, visitedCellsShape, grid, std::move(roles));
}

Sprite startSprite(Cell cell) {
    return {.id = StartId,
            .shape = markerShape,
            .centre = centreOf(cell),
            .size = oneCell,
            .label = "S",
            .spoken = say("The start, at %1", writeCell(cell))};
}

Sprite goalSprite(Cell cell, int number) {
    // The ids lie apart, to leave room for those of the beacons.
    return {.id = number == 0 ? GoalId : MoreGoalIds + number * 2 * BeaconIds,
            .shape = markerShape,
            .centre = centreOf(cell),
            .size = oneCell,
            .spoken = say("The goal, at %1", writeCell(cell)),
            .role = Role::Solution};
}

Sprite walkerSprite(Point centre) {
    return {.id = WalkerId,
            .shape = walkerShape,
            .centre = centre,
            .size = oneCell,
            .spoken = say("The walker, at %1", writeCell(cellUnder(centre))),
            .movable = true};
}

Sprite inHandSprite(Cell cell) {
    return {.id = WalkerId,
            .shape = markerShape,
            .centre = centreOf(cell),
            .size = oneCell,
            .spoken = say("The search is at %1", writeCell(cell)),
            .role = Role::Frontier};
}

Sprite choicesSprite(Cell from, const std::vector<Step>& steps) {
    auto ways = std::make_shared<BatchData>();
    for (const Step& step : steps)
        ways->points.push_back(centreOf(cellOf(step.state)) - centreOf(from));
    return {.id = ChoicesId,
            .shape = choicesShape,
            .centre = centreOf(from),
            .size = oneCell * 3,
            .bulk = std::move(ways)};
}

Sprite hintSprite(Cell from, Move move) {
    const Point way = centreOf(from + directions[move].offset) - centreOf(from);
    return {.id = HintId,
            .shape = arrowShape,
            .centre = centreOf(from) + way * 0.85,
            .size = way * 0.8};
}

Sprite beaconFor(Sprite sprite, const Grid& grid) {
    sprite.id += BeaconIds;
    sprite.size = oneCell * (std::max(grid.rows(), grid.columns()) / 20.0);
    sprite.spoken.clear();
    sprite.movable = false;
    sprite.bulk = grid.bulk();
    return sprite;
}

Picture closeUp(const Maze& maze, Cell cell) {
    constexpr Cell middle{1, 2};
    constexpr double captionHeight = 150;
    std::vector<std::uint8_t> costs;
    for (int row = -middle.row; row <= middle.row; ++row)
        for (int column = -middle.column; column <= middle.column; ++column)
            costs.push_back(maze.grid->cost(cell + Cell{row, column}));
    const Grid near(2 * middle.column + 1, std::move(costs));
    const Point size = pictureSize(near);

    Picture picture{.size = size + Point{0, captionHeight},
                    .sprites = {groundSprite(near), reliefSprite(near)}};
    for (int number = 0; const Cell goal : maze.goals())
        if (near.contains(goal - cell + middle))
            picture.sprites.push_back(goalSprite(goal - cell + middle, number++));
    picture.sprites.push_back(walkerSprite(centreOf(middle)));
    picture.sprites.back().spoken.clear();
    picture.sprites.push_back({.id = CaptionId,
                               .shape = markerShape,
                               .centre = {size.x / 2, size.y + captionHeight / 2},
                               .size = {size.x, captionHeight},
                               .label = writeCell(cell)});
    return picture;
}

Trail::Trail(std::shared_ptr<const Path> route)
    : route_(std::move(route)),
      movesInAPiece_(std::max(fewestMovesInAPiece, route_->length() / mostPiecesOfTrail)) {
    for (int first = 0; first < route_->length(); first += movesInAPiece_)
        pieces_.push_back(
            trailThrough(pointsOf(first, std::min(first + movesInAPiece_, route_->length()))));
}

/// The ends and the bends.
std::vector<Point> Trail::pointsOf(int firstState, int lastState) const {
    std::vector<Point> points;
    for (int i = firstState; i <= lastState; ++i)
        if (i == firstState || i == lastState || route_->steps[i - 1].move != route_->steps[i].move)
            points.push_back(centreOf(cellOf(route_->stateAfter(i))));
    return points;
}

void Trail::addTo(std::vector<Sprite>& sprites, int movesWalked, Point walker) const {
    const auto add = [&](Sprite sprite, int piece, Role role) {
        sprite.id = TrailIds + 2 * piece + (role == Role::Solution ? 1 : 0);
        sprite.role = role;
        sprites.push_back(std::move(sprite));
    };
    const int count = static_cast<int>(pieces_.size());
    const int current = movesWalked / movesInAPiece_;
    for (int piece = current; piece < count; ++piece)
        add(pieces_[piece], piece, Role::Frontier);
    for (int piece = 0; piece < current; ++piece)
        add(pieces_[piece], piece, Role::Solution);
    std::vector<Point> latest = pointsOf(current * movesInAPiece_, movesWalked);
    latest.push_back(walker);
    add(trailThrough(std::move(latest)), current, Role::Solution);
}

} // namespace statewalk::maze
