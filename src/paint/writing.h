#pragma once

#include "model/picture.h"

class QColor;

namespace statewalk {

void paintWriting(QPainter& painter, const Sprite& sprite);

/// The sprite's label in the theme's text colour, as large as fits. It is for writing beside a
/// board.
constexpr SpriteShape writingShape{"writing", paintWriting};

/// Paints one line of bold text in the middle of a box, as large as fits.
void paintFitted(QPainter& painter, const QRectF& box, const std::string& text, const QColor& ink);

} // namespace statewalk
