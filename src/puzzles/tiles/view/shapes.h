#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::tiles {

void paintTray(QPainter& painter, const Sprite& sprite);
void paintSocket(QPainter& painter, const Sprite& sprite);
void paintTile(QPainter& painter, const Sprite& sprite);

/// The frame that holds the tiles.
constexpr SpriteShape trayShape{"tray", paintTray};
/// The hollow of one cell of the tray.
constexpr SpriteShape socketShape{"socket", paintSocket};
/// A numbered tile, coloured by its tint.
constexpr SpriteShape tileShape{"tile", paintTile};

} // namespace statewalk::tiles
