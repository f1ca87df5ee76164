#pragma once

#include <QColor>

namespace statewalk::gui {

enum class Shade { System, Light, Dark };

/// Every colour of the window, named by its job.
struct Theme {
    QColor window;
    QColor card;
    QColor button;
    QColor line;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor tray;
    QColor socket;
    QColor wood;
};

const Theme& theme();

/// Gives the whole application its style and colours.
void applyTheme(Shade shade);

/// The colour of a tile or ring, for a tint from 0 to 1. White can be read on all of them.
QColor pieceColour(double tint);

QColor blend(const QColor& from, const QColor& to, double fraction);

} // namespace statewalk::gui
