#pragma once

#include "model/picture.h"

// Shapes that any puzzle may use.
namespace statewalk {

void paintCaption(QPainter& painter, const Sprite& sprite);
void paintArrow(QPainter& painter, const Sprite& sprite);
void paintPlank(QPainter& painter, const Sprite& sprite);
void paintWalker(QPainter& painter, const Sprite& sprite);
void paintPlainBox(QPainter& painter, const Sprite& sprite);

/// The sprite's label in white, for writing on a plank.
constexpr SpriteShape captionShape{"caption", paintCaption};
/// The yellow arrow of a hint. The sprite's size runs from the tail to the tip.
constexpr SpriteShape arrowShape{"arrow", paintArrow, 20};
/// A piece of wood.
constexpr SpriteShape plankShape{"plank", paintPlank};
/// The smiling face that walks across a map.
constexpr SpriteShape walkerShape{"walker", paintWalker};

} // namespace statewalk
