#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::tiles {

void paintTray(QPainter& painter, const Sprite& sprite);
void paintSocket(QPainter& painter, const Sprite& sprite);
void paintTile(QPainter& painter, const Sprite& sprite);
void paintSmallTile(QPainter& painter, const Sprite& sprite);
void paintStep(QPainter& painter, const Sprite& sprite);
void paintPair(QPainter& painter, const Sprite& sprite);

/// The frame that holds the tiles.
constexpr SpriteShape trayShape{"tray", paintTray};
/// The hollow of one cell of the tray.
constexpr SpriteShape socketShape{"socket", paintSocket};
/// A numbered tile, coloured by its tint.
constexpr SpriteShape tileShape{"tile", paintTile};
/// A plainer tile, for the line of tiles under the tray.
constexpr SpriteShape smallTileShape{"small tile", paintSmallTile, 1};
/// A small arrow for one slide. The sprite's size runs from the tail to the tip.
constexpr SpriteShape stepShape{"step", paintStep, 11};
/// A curve that hangs from the top corners of the sprite.
constexpr SpriteShape pairShape{"pair", paintPair, 2};

} // namespace statewalk::tiles
