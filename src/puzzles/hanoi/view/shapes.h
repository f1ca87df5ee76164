#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::hanoi {

void paintPeg(QPainter& painter, const Sprite& sprite);
void paintRing(QPainter& painter, const Sprite& sprite);

constexpr SpriteShape pegShape{"peg", paintPeg};
/// A numbered ring, coloured by its tint.
constexpr SpriteShape ringShape{"ring", paintRing};

} // namespace statewalk::hanoi
