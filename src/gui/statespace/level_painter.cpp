#include "gui/statespace/level_painter.h"

#include "gui/parts/stamps.h"
#include "gui/statespace/level_view.h"
#include "gui/statespace/route_marks.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include <map>

namespace statewalk::gui {

void LevelPainter::paint() const {
    paintBranch();
    if (!overlay.searching) paintTwigs();
    for (int depth = 0; depth < std::ssize(branch); ++depth)
        for (const LevelRows::Block& block : rows.blocksOf(depth))
            paintDots(depth, block);
    paintMarker();
}

Role LevelPainter::roleOf(int depth, int entry) const {
    const TreeLevels::Entry& shown = tree.levels()[depth].entries[entry];
    if (!overlay.searching) return overlay.hints && shown.goals > 0 ? Role::Solution : Role::Unborn;
    const auto node = spaceLayout.find(shown.state);
    return node ? overlay.role(*node) : Role::Unborn;
}

/// A band from the root to the current state, and a fan over all that the state leads to.
void LevelPainter::paintBranch() const {
    QPolygonF route;
    for (int depth = 0; depth <= here; ++depth)
        route << rows.placeOf(depth, branch[depth].first);
    QPolygonF fan{route.last()};
    for (int depth = here + 1; depth < std::ssize(branch) && branch[depth].size() > 0; ++depth) {
        const LevelRows::Block& block = rows.blockOf(depth, branch[depth].first);
        const double left = rows.placeOf(depth, branch[depth].first).x() - block.pitch / 2;
        const double right = rows.placeOf(depth, branch[depth].end - 1).x() + block.pitch / 2;
        const double half = block.deep * block.pitch / 2;
        for (const double y : {block.box.center().y() - half, block.box.center().y() + half}) {
            fan.prepend({left, y});
            fan.append({right, y});
        }
    }
    const QColor tint = blend(theme().card, here == 0 ? theme().accent : theme().warning, 0.09);
    painter.setPen(QPen(tint, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(tint);
    painter.drawPolygon(fan);
    const bool solved = overlay.searching && roleOf(here, branch[here].first) == Role::Solution;
    painter.setPen(solved              ? bestRoutePen(4)
                   : overlay.searching ? QPen(theme().text, 2)
                                       : routePen(7));
    painter.drawPolyline(route);
}

/// The moves below the current state, as far down as its branch's dots stand in single lines.
void LevelPainter::paintTwigs() const {
    for (int depth = here + 1; depth < std::ssize(branch) && branch[depth].size() > 0; ++depth) {
        const LevelRows::Block& block = rows.blockOf(depth, branch[depth].first);
        if (block.deep > 1 || block.dots < block.entries.size()) return;
        for (int entry = branch[depth].first; entry < branch[depth].end; ++entry) {
            const Role role = roleOf(depth, entry);
            painter.setPen(QPen(roleColour(role), role == Role::Solution ? 2 : 1));
            painter.drawLine(rows.placeOf(depth - 1, tree.levels()[depth].entries[entry].parent),
                             rows.placeOf(depth, entry));
        }
    }
}

void LevelPainter::paintDots(int depth, const LevelRows::Block& block) const {
    std::map<Role, QList<QPointF>> dots;
    for (int dot = 0; dot < block.dots; ++dot)
        dots[roleOf(depth, block.entryOf(dot))] << block.placeOfDot(dot);
    for (const auto& [role, places] : dots) {
        const bool bright =
            overlay.searching ? role != Role::Unborn : branch[depth].holds(block.entries.first);
        painter.setOpacity(bright ? 1 : 0.55);
        stampNodeDots(painter, places, block.radius() * (role == Role::Unborn ? 0.9 : 0.82), role);
    }
    painter.setOpacity(1);
}

void LevelPainter::paintMarker() const {
    const QColor colour = overlay.searching ? theme().text : theme().warning;
    const QPointF place = rows.placeOf(here, branch[here].first);
    const double ring = std::max(rows.blockOf(here, branch[here].first).radius() * 1.2, 4.0) + 3;
    painter.setPen(QPen(colour, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place, ring, ring);
    if (overlay.searching) return;
    const QString text = LevelView::tr("You");
    const QPointF offset(flagSize(painter, text).width() / 2 + ring + 4, 0);
    // It stands before or after the whole row, where there are no states.
    const std::vector<LevelRows::Block>& row = rows.blocksOf(here);
    const bool atLeft = place.x() < (row.front().box.left() + row.back().box.right()) / 2;
    const QPointF end(atLeft ? row.front().box.left() : row.back().box.right(), place.y());
    const QPointF aside = atLeft ? -offset : offset;
    // A row that fills the width leaves no such place, so it covers a few of the paler states.
    const QPointF centre = (rows.area().contains(end + aside) ? end : place) + aside;
    painter.setPen(QPen(colour, 1.5));
    painter.drawLine(place + QPointF(atLeft ? -ring : ring, 0), centre);
    paintFlag(painter, centre, painter.window(), text, colour);
}

} // namespace statewalk::gui
