#pragma once

#include "puzzles/custom/view/drawing.h"

namespace statewalk::custom {

/// How a form is painted. The sprite's tint is its Colour.
SpriteShape spriteShapeOf(Form form);

/// What an outline round a shape means. It is the sprite's tint.
enum class Outlined { Changed, Held, Hinted, Destination };

void paintOutline(QPainter& painter, const Sprite& sprite);
void paintMoveButton(QPainter& painter, const Sprite& sprite);
void paintPassage(QPainter& painter, const Sprite& sprite);
void paintTextIfTiny(QPainter& painter, const Sprite& sprite);

/// The height of the smallest letters on a move's button.
constexpr double smallestType = 18;
/// About how wide a letter is, as a share of its height.
constexpr double letterWidth = 0.56;
/// The distance between lines of text, in the same way.
constexpr double lineSpacing = 1.25;
/// About how high the letters of a text are if it is wrapped to fill the room.
double typeThatFills(Point room, std::size_t letters);

constexpr SpriteShape outlineShape{"custom-outline", paintOutline, 12};
/// Its label is the key, the move's name and any cost, with a tab between them.
constexpr SpriteShape moveButtonShape{"custom-move", paintMoveButton};
/// Wrapped text, as large as fits. Its tint is the greatest height of its letters.
constexpr SpriteShape passageShape{"custom-passage", paintPassage};
/// A card with a state's text, which covers a miniature that is painted too small to be read.
/// Its tint is the size of the miniature's pieces.
constexpr SpriteShape textIfTinyShape{"custom-text-if-tiny", paintTextIfTiny, 0};

} // namespace statewalk::custom
