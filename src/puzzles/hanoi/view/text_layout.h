#pragma once

#include "puzzles/hanoi/towers.h"

#include <string>

namespace statewalk::hanoi {

/// A cell of a text picture, counted from 0.
struct Spot {
    int row = 0;
    int column = 0;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// The spots that a ring passes on its way up, across and down. The start is left out.
std::vector<Spot> flight(Spot start, Spot aboveStart, Spot aboveLanding, Spot landing);

/// Where everything goes in a picture made of characters.
struct TextLayout {
    std::vector<std::string> scenery; ///< the empty pegs, in lines of equal length
    std::vector<std::string> rings;   ///< the text of each ring, starting with ring 1
    std::vector<Spot> feet;           ///< for each peg, the middle of its lowest ring
    Spot rise;                        ///< the offset from a ring to the ring on top of it
    int clearance = 0;                ///< the level at which a ring is clear of its peg

    /// The middle of a ring that has `level` rings under it.
    [[nodiscard]] Spot spot(int peg, int level) const;
    /// Where the ring begins when its middle is at `middle`.
    [[nodiscard]] Spot leftEnd(int ring, Spot middle) const;
    /// Draws a state, as lines without trailing spaces.
    [[nodiscard]] std::vector<std::string> picture(Towers towers, State state) const;
};

/// The layout of the original Prolog program, with no limit on its width or height.
TextLayout originalLayout(Towers towers);

/// A layout close to originalLayout() that fits the given space. It has numbered pegs, and room to
/// lift a ring.
TextLayout fittedLayout(Towers towers, int rows, int columns);

} // namespace statewalk::hanoi
