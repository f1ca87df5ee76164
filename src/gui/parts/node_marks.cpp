#include "gui/parts/node_marks.h"

#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

QString roleName(Role role) {
    switch (role) {
    case Role::Frontier: return RoleLegend::tr("Waiting to be explored");
    case Role::Expanded: return RoleLegend::tr("Explored");
    case Role::Duplicate: return RoleLegend::tr("Seen before");
    case Role::CutOff: return RoleLegend::tr("Given up");
    case Role::Solution: return RoleLegend::tr("Solution");
    default: return RoleLegend::tr("Not reached yet");
    }
}

RoleLegend::RoleLegend(std::vector<Role> roles, QWidget* parent)
    : QWidget(parent), roles_(std::move(roles)) {}

void RoleLegend::setEntries(std::vector<Role> roles, QStringList notes) {
    if (roles == roles_ && notes == notes_) return;
    roles_ = std::move(roles);
    notes_ = std::move(notes);
    setAccessibleName(entries().join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

QStringList RoleLegend::entries() const {
    QStringList names;
    for (const Role role : roles_)
        names << roleName(role);
    return names + notes_;
}

QSize RoleLegend::sizeHint() const {
    const std::vector<QRect> cells = cellsFor(QWIDGETSIZE_MAX);
    return cells.empty() ? QSize(0, 0) : QSize(cells.back().right() + 1, cells.back().height());
}

int RoleLegend::heightForWidth(int width) const {
    const std::vector<QRect> cells = cellsFor(width);
    return cells.empty() ? 0 : cells.back().bottom() + 1;
}

std::vector<QRect> RoleLegend::cellsFor(int width) const {
    std::vector<QRect> cells;
    for (QRect cell(0, 0, 0, fontMetrics().height() + 2); const QString& entry : entries()) {
        cell.moveLeft(cell.right() + 1);
        cell.setWidth(fontMetrics().horizontalAdvance(entry) +
                      (cells.size() < roles_.size() ? 30 : 18));
        if (cell.left() > 0 && cell.right() >= width) cell.moveTo(0, cell.bottom() + 1);
        cells.push_back(cell);
    }
    return cells;
}

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QStringList texts = entries();
    for (int entry = 0; const QRect& cell : cellsFor(width())) {
        const bool marked = entry < std::ssize(roles_);
        if (marked)
            paintNodeDot(painter, {cell.left() + 8.0, QRectF(cell).center().y()}, 4.5,
                         roles_[entry]);
        painter.setPen(theme().quietText);
        painter.drawText(cell.translated(marked ? 18 : 4, 0), Qt::AlignVCenter, texts[entry++]);
    }
}

} // namespace statewalk::gui
