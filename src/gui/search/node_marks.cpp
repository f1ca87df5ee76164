#include "gui/search/node_marks.h"

#include "gui/look/theme.h"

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

QColor roleColour(Role role) {
    switch (role) {
    case Role::Frontier: return theme().accent;
    case Role::Expanded: return theme().quietText;
    case Role::CutOff: return theme().warning;
    case Role::Solution: return theme().good;
    default: return blend(theme().quietText, theme().card, 0.45);
    }
}

double roleOpacity(Role role) {
    return role == Role::Duplicate || role == Role::CutOff ? 0.45 : 1;
}

void paintNodeFrame(QPainter& painter, const QRectF& frame, Role role) {
    const QColor colour = roleColour(role);
    const bool faded = roleOpacity(role) < 1;
    painter.setPen(QPen(colour,
                        role == Role::Solution   ? 3.5
                        : role == Role::Frontier ? 2
                                                 : 1,
                        role == Role::Frontier ? Qt::DashLine
                        : faded                ? Qt::DotLine
                                               : Qt::SolidLine));
    painter.setBrush(blend(theme().card, colour, faded ? 0 : 0.1));
    painter.drawRoundedRect(frame, 6, 6);
}

void paintNodeDot(QPainter& painter, QPointF centre, double radius, Role role) {
    const QColor colour = roleColour(role);
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    painter.setPen(QPen(colour, std::max(1.0, radius * 0.4)));
    painter.setBrush(role == Role::Frontier ? theme().card : colour);
    if (role == Role::Duplicate) {
        painter.drawLine(centre - (across + down) * 0.8, centre + (across + down) * 0.8);
        painter.drawLine(centre - (across - down) * 0.8, centre + (across - down) * 0.8);
    } else if (role == Role::CutOff) {
        painter.drawLine(centre - across, centre + across);
    } else if (role == Role::Solution) {
        painter.drawPolygon(QList<QPointF>{centre - across * 1.2, centre - down * 1.2,
                                           centre + across * 1.2, centre + down * 1.2});
    } else {
        painter.drawEllipse(centre, radius * 0.9, radius * 0.9);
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

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int x = 0; const Role role : roles_) {
        paintNodeDot(painter, {x + 8.0, height() / 2.0}, 4.5, role);
        painter.setPen(theme().quietText);
        painter.drawText(QRect(x + 18, 0, widthOf(role), height()), Qt::AlignVCenter,
                         roleName(role));
        x += widthOf(role);
    }
}

} // namespace statewalk::gui
