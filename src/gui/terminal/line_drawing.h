#pragma once

#include <QRegion>

namespace statewalk::gui {

/// The pixels of a line-drawing or block character in a cell, and none for any other character. A
/// font's own lines would leave gaps between cells that are stretched to fill the window.
/// `stroke` is the thickness of a thin line, in pixels.
QRegion lineDrawing(char32_t character, const QRect& cell, int stroke);

/// How much of its colour a character's lineDrawing() gets. It is less than 1 for the shades.
qreal shadeOf(char32_t character);

} // namespace statewalk::gui
