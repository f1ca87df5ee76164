#pragma once

#include "model/stage.h"
#include "puzzles/maze/grid.h"

// The sprites of a maze's picture, and their positions.
namespace statewalk::maze {

constexpr double cellSize = 100;
constexpr double rim = 12; ///< the thickness of the wall around the whole grid

enum SpriteId {
    WalkerId = 1,
    GroundId,
    VisitedCellsId,
    StartId,
    GoalId,
    HintId,
    CaptionId,
    ReliefId,
    ChoicesId,
    BeaconIds = 10, ///< a beacon's id is this plus the id of the sprite that it copies
    TrailIds = 20,
    MoreGoalIds = 10'000,
};

/// What the flood knows about a cell, packed into one byte.
struct FloodCell {
    static constexpr int shades = 32;

    Role role = Role::Unborn;
    int shade = 0; ///< its distance from the start, from 0 to shades - 1

    static FloodCell unpack(int byte) { return {static_cast<Role>(byte / shades), byte % shades}; }
    [[nodiscard]] std::uint8_t packed() const {
        return static_cast<std::uint8_t>(static_cast<int>(role) * shades + shade);
    }
};

Point centreOf(Cell cell);
Cell cellUnder(Point point);
Point pictureSize(const Grid& grid);

Sprite groundSprite(const Grid& grid);
/// What is painted over the floor and the flood: the walls' shadows, and the costs.
Sprite reliefSprite(const Grid& grid, bool flooded = false);
Sprite visitedCellsSprite(const Grid& grid, const ReachedStates& flood,
                          const BatchData* earlier = nullptr);
Sprite startSprite(Cell cell);
/// `number` tells the goals of one maze apart, and counts from 0.
Sprite goalSprite(Cell cell, int number = 0);
Sprite walkerSprite(Point centre);
/// The ring round the cell that a search is working on.
Sprite inHandSprite(Cell cell);
/// A small arrow on each cell that the walker can step to.
Sprite choicesSprite(Cell from, const std::vector<Step>& steps);
Sprite hintSprite(Cell from, Move move);

/// Makes a beacon: a larger copy of a marker or of the walking figure. It shows only while the
/// cells are tiny.
Sprite beaconFor(Sprite sprite, const Grid& grid);

/// A picture of one cell and the few cells around it, with the cell's name beneath.
Picture closeUp(const Maze& maze, Cell cell);

/// The line that shows a route. It is drawn in pieces, so that a step changes only one piece.
class Trail {
public:
    explicit Trail(std::shared_ptr<const Path> route);

    [[nodiscard]] const std::shared_ptr<const Path>& route() const { return route_; }
    /// Adds the sprites for the route ahead of the walking figure, and then for the route behind
    /// it.
    void addTo(std::vector<Sprite>& sprites, int movesWalked, Point walker) const;

private:
    [[nodiscard]] std::vector<Point> pointsOf(int firstState, int lastState) const;

    std::shared_ptr<const Path> route_;
    int movesInAPiece_;
    std::vector<Sprite> pieces_;
};

} // namespace statewalk::maze
