#include "gui/statespace/space_legend.h"

#include "gui/parts/node_marks.h"
#include "gui/statespace/route_marks.h"
#include "paint/theme.h"

namespace statewalk::gui {
namespace {
constexpr int markWidth = 24;
}

SpaceLegend::SpaceLegend() {
    setAccessibleName(tr("What the marks mean"));
}

std::vector<SpaceLegend::Entry> SpaceLegend::entriesFor(const SpaceLayout& spaceLayout,
                                                        const Overlay& overlay) {
    const bool dots = spaceLayout.drawn() || spaceLayout.levels;
    if (overlay.searching && !spaceLayout.graph) return {};
    if (overlay.searching && !dots)
        return {{Mark::Reached, tr("States that the search has reached")}};
    if (overlay.searching) {
        std::vector<Entry> entries{
            {Mark::Dot, tr("Frontier: waiting to be explored"), Role::Frontier},
            {Mark::Dot, tr("Explored"), Role::Expanded},
            {Mark::Dot, roleName(Role::Solution), Role::Solution}};
        if (std::ranges::find(overlay.roles, Role::CutOff) != overlay.roles.end())
            entries.push_back({Mark::Dot, roleName(Role::CutOff), Role::CutOff});
        return entries;
    }
    if (!dots) return {};
    std::vector<Entry> entries{{Mark::Route, tr("Your route")}};
    if (!overlay.hints) return entries;
    if (spaceLayout.levels) {
        entries.push_back({Mark::Dot, tr("Leads to a solution"), Role::Solution});
        if (spaceLayout.levels->complete())
            entries.push_back({Mark::Dot, tr("Leads only to dead ends")});
        return entries;
    }
    entries.push_back({Mark::BestRoute, spaceLayout.puzzle->isGoal(overlay.focus)
                                            ? tr("A best route from the start")
                                            : tr("A best route")});
    constexpr std::size_t mostNumberedAtFirst = 400;
    if (spaceLayout.isGrid && spaceLayout.places.size() > mostNumberedAtFirst)
        entries.push_back({Mark::Number, tr("Zoom in for distances")});
    else if (spaceLayout.isGrid)
        entries.push_back({Mark::Number, spaceLayout.puzzle->costsAreEqual()
                                             ? tr("Moves to the goal")
                                             : tr("Cost to the goal")});
    return entries;
}

void SpaceLegend::display(const SpaceLayout& spaceLayout, const Overlay& overlay) {
    std::vector<Entry> entries = entriesFor(spaceLayout, overlay);
    setVisible(!entries.empty());
    if (entries == entries_) return;
    entries_ = std::move(entries);
    updateGeometry();
    update();
}

std::vector<QRect> SpaceLegend::cellsFor(int width) const {
    std::vector<QRect> cells;
    for (QRect cell(0, 0, 0, fontMetrics().height() + 2); const Entry& entry : entries_) {
        cell.moveLeft(cell.right() + 1);
        cell.setWidth(markWidth + 22 + fontMetrics().horizontalAdvance(entry.name));
        if (cell.left() > 0 && cell.right() >= width) cell.moveTo(0, cell.bottom() + 1);
        cells.push_back(cell);
    }
    return cells;
}

int SpaceLegend::heightForWidth(int width) const {
    return entries_.empty() ? 0 : cellsFor(width).back().bottom() + 1;
}

void SpaceLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, (height() - heightForWidth(width())) / 2.0);
    for (auto entry = entries_.begin(); const QRect& cell : cellsFor(width())) {
        const QRectF box(cell.left() + 4, cell.top() + 1, markWidth - 4, cell.height() - 2);
        const QLineF across(box.left(), box.center().y(), box.right(), box.center().y());
        switch (entry->mark) {
        case Mark::Route:
        case Mark::BestRoute:
            painter.setPen(entry->mark == Mark::Route ? routePen(10) : bestRoutePen(4));
            painter.drawLine(across);
            break;
        case Mark::Dot: paintNodeDot(painter, box.center(), 4.5, entry->role); break;
        case Mark::Reached: painter.fillRect(box.adjusted(4, 2, -4, -2), theme().accent); break;
        case Mark::Number:
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourForDistanceToGoal(0));
            painter.drawEllipse(box.center(), box.height() / 2, box.height() / 2);
            painter.setPen(theme().text);
            painter.drawText(box, Qt::AlignCenter, QString::number(3));
            break;
        }
        painter.setPen(theme().quietText);
        painter.drawText(cell.translated(markWidth + 8, 0), Qt::AlignVCenter, entry->name);
        ++entry;
    }
}

} // namespace statewalk::gui
