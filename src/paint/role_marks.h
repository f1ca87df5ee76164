#pragma once

#include "model/picture.h"

#include <QPainter>

// How a node's role shows: by its line and its shape as well as by its colour.
namespace statewalk {

QColor roleColour(Role role);
/// The colour of the node that the search is working on.
inline QColor inHandColour() {
    return {0xf0b400};
}

/// The colour of an explored state on a map, for a distance from 0 to 1. It is warm, where the
/// frontier is blue, and it darkens all the way, so it can be read without telling hues apart.
QColor distanceColour(double distance);

/// The frame round a node's picture. Paint the picture afterwards, at roleOpacity().
void paintNodeFrame(QPainter& painter, const QRectF& frame, Role role);
double roleOpacity(Role role);

/// A node seen from far off: a ring, a disc, a cross, a bar or a diamond.
void paintNodeDot(QPainter& painter, QPointF centre, double radius, Role role);

} // namespace statewalk
