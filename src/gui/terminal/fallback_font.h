#pragma once

#include "terminal/screen.h"

#include <QCache>
#include <QImage>
#include <QString>

namespace statewalk::gui {

/// Draws what the terminal's own font cannot, with whichever font on the computer has it.
class FallbackFont {
public:
    /// Sets the usual size of the letters, and their baseline from the top of a cell, in pixels.
    void resize(qreal fontSize, qreal baseline);

    /// A picture of a cell's character and its marks, made smaller if it would not fit in `box`.
    [[nodiscard]] QImage picture(const vt::Cell& cell, QSize box, QColor colour) const;

private:
    qreal fontSize_ = 1;
    qreal baseline_ = 0;
    /// Finding a font for a character is slow. The limit is in bytes.
    mutable QCache<QString, QImage> pictures_{16 << 20};
};

} // namespace statewalk::gui
