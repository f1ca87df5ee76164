#pragma once

#include "model/picture.h"

#include <QPainter>

// How each shape looks. A sprite's centre is at the painter's origin.
namespace statewalk {

// parts.cpp: what the shapes are made of
QRectF boxOf(const Sprite& sprite);
void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& brush);
QLinearGradient lit(const QPointF& from, const QPointF& to, const QColor& colour, double shine);
void paintLabel(QPainter& painter, const QRectF& box, const std::string& label, int height,
                const QColor& colour = Qt::white);
/// A tick, so that being at home does not depend on seeing colours.
void paintHomeBadge(QPainter& painter, QPointF centre, double radius, const QColor& ink);
void paintShadow(QPainter& painter, const QRectF& box, double radius, bool raised);
/// A tile or a ring, in a theme that is outlined.
void paintOutlined(QPainter& painter, const Sprite& sprite, double radius, int labelHeight);
void paintBadge(QPainter& painter, const Sprite& sprite);
void paintArrow(QPainter& painter, const Sprite& sprite);

// tiles.cpp
void paintTile(QPainter& painter, const Sprite& sprite);

// hanoi.cpp
void paintRing(QPainter& painter, const Sprite& sprite);

// queens.cpp
/// The tint is one square's share of the width. With none, it outlines the column to fill next.
void paintChessboard(QPainter& painter, const Sprite& sprite);
void paintShade(QPainter& painter, const Sprite& sprite);
void paintQueen(QPainter& painter, const Sprite& sprite);
void paintClash(QPainter& painter, const Sprite& sprite);

// maze.cpp
void paintGround(QPainter& painter, const Sprite& sprite);
void paintTide(QPainter& painter, const Sprite& sprite);
void paintTrail(QPainter& painter, const Sprite& sprite);
void paintWalker(QPainter& painter, const Sprite& sprite);
void paintMarker(QPainter& painter, const Sprite& sprite);

// graph.cpp
/// A node's box or, if it is low, a tag. A second line of its label is the node's estimate.
void paintPlace(QPainter& painter, const Sprite& sprite);
/// Its size runs from tail to tip. With a tint it is one-way.
void paintRoad(QPainter& painter, const Sprite& sprite);
void paintWeb(QPainter& painter, const Sprite& sprite);

} // namespace statewalk
