#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::maze {

void paintGround(QPainter& painter, const Sprite& sprite);
void paintVisitedCells(QPainter& painter, const Sprite& sprite);
void paintTrail(QPainter& painter, const Sprite& sprite);
void paintMarker(QPainter& painter, const Sprite& sprite);
QRectF changedCells(const Sprite& before, const Sprite& after);

/// All the walls and the floor. Each cell of the sprite's batch data holds its cost.
constexpr SpriteShape groundShape{"ground", paintGround};
/// The cells that a search has reached. Each cell of the sprite's batch data holds a Role.
constexpr SpriteShape visitedCellsShape{"visitedCells", paintVisitedCells, 8, changedCells};
/// A piece of the route.
constexpr SpriteShape trailShape{"trail", paintTrail};
/// The start, the goal, or the name under a close-up of one cell.
constexpr SpriteShape markerShape{"marker", paintMarker};

} // namespace statewalk::maze
