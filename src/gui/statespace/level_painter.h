#pragma once

#include "gui/statespace/level_rows.h"
#include "gui/statespace/overlay.h"

#include <QPainter>

namespace statewalk::gui {

/// Paints one frame of a tree's levels: the dots, and the branch of the current state.
struct LevelPainter {
    void paint() const;

    QPainter& painter;
    const SpaceLayout& spaceLayout;
    const Overlay& overlay;
    const TreeLevels& tree;
    const LevelRows& rows;
    const std::vector<TreeLevels::Span>& branch;
    int here; ///< the level of the current state

private:
    [[nodiscard]] Role roleOf(int depth, int entry) const;
    void paintBranch() const;
    void paintTwigs() const;
    void paintDots(int depth, const LevelRows::Block& block) const;
    void paintMarker() const;
};

} // namespace statewalk::gui
