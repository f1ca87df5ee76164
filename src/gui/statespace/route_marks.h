#pragma once

#include "gui/board/miniature.h"

#include <QPainter>

// The marks that all the pictures of a state space share. The pupil's route is a broad band, and
// the best route is a narrower line. So they differ even without colour, and both are visible where
// they overlap.
namespace statewalk::gui {

QPen routePen(double width);
QPen bestRoutePen(double width);
/// It goes under a best route of this width, and keeps it apart from the pupil's band.
QPen casingPen(double width);

/// The colour of a state that lies this share of the greatest distance away from the goal.
QColor distanceHue(double share);
/// The same, pale enough to write on.
QColor colourForDistanceToGoal(double share);

/// The size of a flag with this text, in the painter's font.
QSizeF flagSize(const QPainter& painter, const QString& text);
/// Paints a coloured label, such as "Goal", as near to `centre` as `room` allows.
QRectF paintFlag(QPainter& painter, QPointF centre, const QRectF& room, const QString& text,
                 const QColor& colour);
/// Rings the dot at `pixel`, and shows the state that it stands for beside it.
void paintBoardBeside(QPainter& painter, QPointF pixel, const QRectF& room,
                      const Miniature& miniature, State state);
/// Adds the two barbs of an arrowhead at the end of `shaft`.
void addArrowhead(QList<QLineF>& lines, const QLineF& shaft, double size);

} // namespace statewalk::gui
