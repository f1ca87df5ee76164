#include "paint/role_marks.h"

#include "paint/theme.h"

#include <algorithm>
#include <array>

namespace statewalk {

QColor roleColour(Role role) {
    switch (role) {
    case Role::Frontier: return theme().accent;
    case Role::Expanded: return theme().quietText;
    case Role::CutOff: return theme().warning;
    case Role::Solution: return theme().good;
    default: return blend(theme().quietText, theme().card, 0.45);
    }
}

QColor distanceColour(double distance) {
    using Ramp = std::array<QRgb, 5>;
    constexpr Ramp onLight{0xfff1a6, 0xffd47e, 0xffb08a, 0xf490ae, 0xc888dc};
    constexpr Ramp onDark{0xd9b552, 0xd98d4e, 0xcc6564, 0xa84f88, 0x7b4aa6};
    const Ramp& ramp = theme().card.lightness() < 128 ? onDark : onLight;
    const double place = std::clamp(distance, 0.0, 1.0) * (ramp.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    return blend(ramp[stop], ramp[stop + 1], place - static_cast<double>(stop));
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

} // namespace statewalk
