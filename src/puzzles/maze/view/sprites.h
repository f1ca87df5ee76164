#pragma once

#include "model/stage.h"
#include "puzzles/maze/grid.h"

// The things in a maze's picture, and where they stand.
namespace statewalk::maze {

constexpr double cellSize = 100;
constexpr double rim = 12; ///< of wall, round the whole grid

enum SpriteId {
    WalkerId = 1,
    GroundId,
    VisitedCellsId,
    StartId,
    GoalId,
    HintId,
    CaptionId,
    BeaconIds = 10, ///< plus the id of what the beacon shows
    TrailIds = 20,
};

Point centreOf(Cell cell);
Cell cellUnder(Point point);
Point pictureSize(const Grid& grid);

Sprite groundSprite(const Grid& grid);
Sprite visitedCellsSprite(const Grid& grid, const ReachedStates& flood,
                          const BatchData* earlier = nullptr);
Sprite startSprite(Cell cell);
Sprite goalSprite(Cell cell);
Sprite walkerSprite(Point centre);
Sprite hintSprite(Cell from, Move move);

/// A larger twin of a marker or the walker, that shows only while the cells are tiny.
Sprite beaconFor(Sprite sprite, const Grid& grid);

/// The few cells round one, with its name beneath.
Picture closeUp(const Maze& maze, Cell cell);

/// A route, in pieces, so that a step changes only the piece that the walker is on.
class Trail {
public:
    explicit Trail(std::shared_ptr<const Path> route);

    [[nodiscard]] const std::shared_ptr<const Path>& route() const { return route_; }
    /// The way ahead of the walker, and then the way behind.
    void addTo(std::vector<Sprite>& sprites, int movesWalked, Point walker) const;

private:
    [[nodiscard]] std::vector<Point> pointsOf(int firstState, int lastState) const;

    std::shared_ptr<const Path> route_;
    int movesInAPiece_;
    std::vector<Sprite> pieces_;
};

} // namespace statewalk::maze
