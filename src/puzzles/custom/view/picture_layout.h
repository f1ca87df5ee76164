#pragma once

#include "puzzles/custom/view/illustrator.h"
#include "puzzles/custom/view/move_buttons.h"

namespace statewalk::custom {

/// Where the parts of a picture stand: the drawing, the state's text below it, and then any
/// buttons.
struct PictureLayout {
    Area drawing;
    Area caption;
    double captionType = 0; ///< the height of the caption's letters
    MoveButtons buttons{{}, {}};

    /// For a pane of so many pixels, in which no text will be smaller than the window's own.
    static PictureLayout inPane(Point pane, const Illustrator& illustrator, bool showsCosts);
    /// For a picture without buttons, which is often printed small.
    static PictureLayout onPaper(const Illustrator& illustrator);
};

/// A term with few parts is not blown up to fill the picture.
inline double largestScale(const Illustrator& illustrator) {
    return illustrator.usesDraw() ? HUGE_VAL : 130;
}

} // namespace statewalk::custom
