#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::hanoi {

void paintPeg(QPainter& painter, const Sprite& sprite);
void paintRing(QPainter& painter, const Sprite& sprite);
void paintRingOutline(QPainter& painter, const Sprite& sprite);
void paintCall(QPainter& painter, const Sprite& sprite);
void paintBranch(QPainter& painter, const Sprite& sprite);

constexpr SpriteShape pegShape{"peg", paintPeg};
/// A numbered ring, coloured by its tint.
constexpr SpriteShape ringShape{"ring", paintRing};
/// The place where a ring is going.
constexpr SpriteShape outlineShape{"ring outline", paintRingOutline};
/// A box of the call tree. Its tint is 1 if it is the next move, and 0.5 if it is under way.
constexpr SpriteShape callShape{"call", paintCall, 2};
/// A line of the call tree. The sprite's size runs from the caller to the call, and its tint is 1
/// if that call is under way.
constexpr SpriteShape branchShape{"branch", paintBranch, 2};

} // namespace statewalk::hanoi
