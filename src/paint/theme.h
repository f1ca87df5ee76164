#pragma once

#include "model/picture.h"

#include <QColor>

#include <array>

namespace statewalk {

/// The colour schemes that the user can choose from.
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
/// The theme for a colour scheme. System gives the light theme, so the caller must look up the
/// desktop's preference first.
const Theme& themeFor(Shade shade);
/// Sets the theme for painting only. To restyle the window too, call applyTheme().
void useTheme(const Theme& colours);

/// A guard that makes this thread paint in black outlines while it exists, to save printer ink.
class OnPaper {
public:
    OnPaper();
    /// Paints in these colours instead, whatever the window's are.
    explicit OnPaper(const Theme& colours);
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;
    ~OnPaper();
};

/// The colour of a tile or ring, for a tint from 0 to 1. White can be read on all of them.
QColor pieceColour(double tint);

QColor blend(const QColor& from, const QColor& to, double fraction);

} // namespace statewalk
