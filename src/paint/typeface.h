#pragma once

#include <QFont>

namespace statewalk {

/// The typeface that Statewalk brings with it, so that the window and paper look the same on every
/// PC. Letters that it lacks come from the PC's own fonts. A QGuiApplication must exist.
QFont typeface();

/// The font for the labels of a picture that has this much room. It grows with the picture, so that
/// it can be read from the back of a room, and is never smaller than the application's font.
QFont labelFont(QSize room);

} // namespace statewalk
