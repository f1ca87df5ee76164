#include "gui/parts/node_marks.h"

#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

QString roleName(Role role) {
    switch (role) {
    case Role::Frontier: return RoleLegend::tr("Frontier");
    case Role::Expanded: return RoleLegend::tr("Expanded");
    case Role::Duplicate: return RoleLegend::tr("Duplicate");
    case Role::CutOff: return RoleLegend::tr("Cut off");
    case Role::Solution: return RoleLegend::tr("Solution");
    default: return RoleLegend::tr("Not reached yet");
    }
}

RoleLegend::RoleLegend(std::vector<Role> roles, QWidget* parent)
    : QWidget(parent), roles_(std::move(roles)) {}

int RoleLegend::widthOf(Role role) const {
    return 28 + fontMetrics().horizontalAdvance(roleName(role));
}

QSize RoleLegend::sizeHint() const {
    int total = 0;
    for (const Role role : roles_)
        total += widthOf(role);
    return {total, fontMetrics().height() + 4};
}

std::vector<QRect> RoleLegend::cellsFor(int width) const {
    std::vector<QRect> cells;
    for (QRect cell(0, 0, 0, sizeHint().height()); const Role role : roles_) {
        cell.moveLeft(cell.right() + 1);
        cell.setWidth(widthOf(role));
        if (cell.left() > 0 && cell.right() >= width) cell.moveTo(0, cell.bottom() + 1);
        cells.push_back(cell);
    }
    return cells;
}

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto role = roles_.begin(); const QRect& cell : cellsFor(width())) {
        paintNodeDot(painter, {cell.left() + 8.0, QRectF(cell).center().y()}, 4.5, *role);
        painter.setPen(theme().quietText);
        painter.drawText(cell.translated(18, 0), Qt::AlignVCenter, roleName(*role++));
    }
}

} // namespace statewalk::gui
