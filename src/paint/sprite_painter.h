#pragma once

#include "paint/parts.h"

namespace statewalk {

/// Paints a sprite with its centre at the painter's origin.
void paintSprite(QPainter& painter, const Sprite& sprite);

/// The rectangle that paintSprite() may paint in, shadow included.
QRectF paintedArea(const Sprite& sprite);

/// Paints a whole picture, as large as fits in the middle of `area`.
void paintPicture(QPainter& painter, const Picture& picture, const QRectF& area);

} // namespace statewalk
