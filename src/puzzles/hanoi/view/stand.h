#pragma once

#include "model/picture.h"
#include "puzzles/hanoi/towers.h"

#include <algorithm>

namespace statewalk::hanoi {

/// Where the pegs and the rings are in the window's picture.
struct Stand {
    static constexpr double pegSpacing = 200;
    static constexpr double margin = 10;
    static constexpr double baseHeight = 44;

    explicit Stand(Towers counts)
        : towers(counts),
          ringHeight(std::clamp(120.0 * towers.pegs / std::max(towers.rings, 1), 32.0, 46.0)),
          pegTop(ringHeight + 30), floor(pegTop + (std::max(towers.rings, 3) + 0.9) * ringHeight) {}

    [[nodiscard]] static double pegX(int peg) { return margin + (peg + 0.5) * pegSpacing; }
    [[nodiscard]] Point size() const {
        return {towers.pegs * pegSpacing + 2 * margin, floor + baseHeight};
    }
    [[nodiscard]] Point above(int peg) const { return {pegX(peg), pegTop - ringHeight / 2 - 10}; }

    /// Where the ring rests, or would rest, on that peg.
    [[nodiscard]] Point placeOf(State state, int ring, int peg) const {
        int below = 0;
        for (int larger = ring + 1; larger <= towers.rings; ++larger)
            if (pegOf(state, larger) == peg) ++below;
        return {pegX(peg), floor - (below + 0.5) * ringHeight};
    }

    [[nodiscard]] Point sizeOf(int ring) const {
        constexpr double narrowest = 58;
        constexpr double widest = 194;
        const double share = towers.rings == 1 ? 0.5 : (ring - 1.0) / (towers.rings - 1);
        return {narrowest + share * (widest - narrowest), ringHeight - 1};
    }

    Towers towers;
    double ringHeight;
    double pegTop;
    double floor;
};

} // namespace statewalk::hanoi
