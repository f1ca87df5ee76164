#pragma once

#include "model/picture.h"

#include <QColor>

#include <array>

namespace statewalk {

enum class Shade { System, Light, Dark, HighContrast, ColourBlind };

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
    /// From the first tile or ring to the last.
    std::array<QColor, pureTints> pieces{0x2f6fe4, 0x0b8db8, 0x0e9678, 0x4c9427,
                                         0xc47f0a, 0xe05a22, 0xd83a6e, 0x8a4fd8};
    bool outlined = false; ///< pieces are black on white
};

const Theme& theme();
/// The desktop's wish must have been looked up already: System gives the light one.
const Theme& themeFor(Shade shade);
/// For painters alone. The window needs applyTheme().
void useTheme(const Theme& colours);

/// While one exists, this thread paints in black lines, to spare a school's printer.
class OnPaper {
public:
    OnPaper();
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;
    ~OnPaper();
};

/// The colour of a tile or ring, for a tint from 0 to 1. White can be read on all of them.
QColor pieceColour(double tint);

QColor blend(const QColor& from, const QColor& to, double fraction);

} // namespace statewalk
