#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::queens {

void paintChessboard(QPainter& painter, const Sprite& sprite);
void paintAttacked(QPainter& painter, const Sprite& sprite);
void paintSafe(QPainter& painter, const Sprite& sprite);
void paintMustGo(QPainter& painter, const Sprite& sprite);
void paintDeadEnd(QPainter& painter, const Sprite& sprite);
void paintTried(QPainter& painter, const Sprite& sprite);
void paintQueen(QPainter& painter, const Sprite& sprite);
void paintClash(QPainter& painter, const Sprite& sprite);

/// The squares. The sprite's tint is one square's share of the width. With a tint of 0, it
/// only outlines the column to fill next.
constexpr SpriteShape chessboardShape{"chessboard", paintChessboard};
/// The shade on a square that a queen attacks.
constexpr SpriteShape attackedShape{"attacked", paintAttacked};
/// The dot on a square where the next queen may go.
constexpr SpriteShape safeShape{"safe", paintSafe};
/// The frame round a queen that must be taken back.
constexpr SpriteShape mustGoShape{"must go", paintMustGo};
/// The column in which a search finds no safe square.
constexpr SpriteShape deadEndShape{"dead end column", paintDeadEnd};
/// The cross on a square that a search has tried and left again.
constexpr SpriteShape triedShape{"tried square", paintTried};
constexpr SpriteShape queenShape{"queen", paintQueen};
/// The line between two queens that would attack each other. The sprite's size is the vector from
/// one end to the other.
constexpr SpriteShape clashShape{"clash", paintClash};

} // namespace statewalk::queens
