#pragma once

#include "model/picture.h"

#include <QPainter>

// Functions that draw the shapes of nodes from a cache. Smooth shapes are slow to draw, so the
// shape for each role and size is drawn once and then copied.
namespace statewalk::gui {

using DrawShape = void (*)(QPainter& painter, const QRectF& area, Role role);

void stamp(QPainter& painter, const QRectF& area, Role role, DrawShape draw);
void stampNodeDots(QPainter& painter, const QList<QPointF>& centres, double radius, Role role);

} // namespace statewalk::gui
