#pragma once

#include "model/picture.h"

#include <QPainter>

// Smooth shapes are slow to draw, and all those of one role and size are alike. So each is drawn
// once, and then copied.
namespace statewalk::gui {

using DrawShape = void (*)(QPainter& painter, const QRectF& area, Role role);

void stamp(QPainter& painter, const QRectF& area, Role role, DrawShape draw);
void stampNodeDots(QPainter& painter, const QList<QPointF>& centres, double radius, Role role);

} // namespace statewalk::gui
