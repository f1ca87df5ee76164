#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::maze {

void paintGround(QPainter& painter, const Sprite& sprite);
void paintVisitedCells(QPainter& painter, const Sprite& sprite);
void paintRelief(QPainter& painter, const Sprite& sprite);
void paintChoices(QPainter& painter, const Sprite& sprite);
void paintTrail(QPainter& painter, const Sprite& sprite);
void paintMarker(QPainter& painter, const Sprite& sprite);
QRectF changedCells(const Sprite& before, const Sprite& after);

/// All the walls and the floor. Each cell of the sprite's batch data holds its cost.
constexpr SpriteShape groundShape{"ground", paintGround};
/// The cells that a search has reached. Each cell of the sprite's batch data holds a FloodCell,
/// and its points are the solution.
constexpr SpriteShape visitedCellsShape{"visitedCells", paintVisitedCells, 8, changedCells};
/// The walls' shadows and the costs. A tint darkens costly ground, which a flood would hide.
constexpr SpriteShape reliefShape{"relief", paintRelief};
/// An arrow at each point of the batch data, which points away from the centre.
constexpr SpriteShape choicesShape{"choices", paintChoices};
/// A piece of the route.
constexpr SpriteShape trailShape{"trail", paintTrail};
/// The start, the goal, the cell in hand, or the name under a close-up of one cell.
constexpr SpriteShape markerShape{"marker", paintMarker};

} // namespace statewalk::maze
