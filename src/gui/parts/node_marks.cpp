#include "gui/parts/node_marks.h"

#include "paint/theme.h"

#include "paint/parts.h"
#include <QPainter>

#include <utility>

namespace statewalk::gui {
namespace {

void paintRedCross(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(QColor(0xd8323c), 2.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace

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

void RoleLegend::setEntries(std::vector<Role> roles, QStringList notes, Look look) {
    if (roles == roles_ && notes == notes_ && look == look_) return;
    look_ = look;
    roles_ = std::move(roles);
    notes_ = std::move(notes);
    setAccessibleName(entries().join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

void RoleLegend::setWithTries(bool withTries) {
    if (std::exchange(withTries_, withTries) == withTries) return;
    setAccessibleName(entries().join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

QStringList RoleLegend::entries() const {
    QStringList names;
    for (const Role role : roles_)
        names << (look_ == Look::Tree      ? roleName(role)
                  : role == Role::Expanded ? tr("Explored, near to far")
                  : role == Role::Solution ? tr("Route")
                                           : roleName(role));
    if (withTries_) names << tr("Tried: dead end");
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
        cell.setWidth(fontMetrics().horizontalAdvance(entry) + markWidth(cells.size()) + 20);
        if (cell.left() > 0 && cell.right() >= width) cell.moveTo(0, cell.bottom() + 1);
        cells.push_back(cell);
    }
    return cells;
}

int RoleLegend::markWidth(std::size_t entry) const {
    if (entry >= roles_.size()) return withTries_ && entry == roles_.size() ? 14 : 0;
    if (look_ == Look::Tree) return 12;
    return roles_[entry] == Role::Expanded ? 48 : roles_[entry] == Role::Solution ? 26 : 16;
}

void RoleLegend::paintMark(QPainter& painter, const QRectF& box, Role role) const {
    if (look_ == Look::Tree || role == Role::CutOff)
        return paintNodeDot(painter, box.center(), 4.5, role);
    if (role == Role::Expanded) {
        QLinearGradient ramp(box.topLeft(), box.topRight());
        for (const double distance : {0.0, 0.25, 0.5, 0.75, 1.0})
            ramp.setColorAt(distance, distanceColour(distance));
        fillRounded(painter, box, 3, ramp);
    } else if (role == Role::Solution) {
        fillRounded(painter, box.adjusted(0, 4.5, 0, -4.5), 2.5, roleColour(role));
    } else if (look_ == Look::Squares) {
        fillRounded(painter, box.adjusted(1, 0, -1, 0), 1, roleColour(role));
        fillRounded(painter, box.adjusted(5, 4, -5, -4), 3, theme().card);
    } else {
        paintNodeFrame(painter, box, role);
    }
}

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QStringList texts = entries();
    for (int entry = 0; const QRect& cell : cellsFor(width())) {
        const int mark = markWidth(entry);
        const QRectF box(cell.left() + 2, QRectF(cell).center().y() - 7, mark, 14);
        if (entry < std::ssize(roles_))
            paintMark(painter, box, roles_[entry]);
        else if (mark > 0)
            paintRedCross(painter, box.adjusted(2, 2, -2, -2));
        painter.setPen(theme().quietText);
        painter.drawText(cell.translated(mark + 7, 0), Qt::AlignVCenter, texts[entry++]);
    }
}

} // namespace statewalk::gui
