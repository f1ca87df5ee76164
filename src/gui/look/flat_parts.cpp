#include "gui/look/flat_parts.h"

#include "paint/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace statewalk::gui {
namespace {

void drawRoundedBox(QPainter* painter, const QRect& area, double radius, const QColor& fill,
                    const QColor& edge) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawStroke(QPainter* painter, const QPolygonF& points, QPointF centre, const QColor& colour) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points.translated(centre));
    painter->restore();
}

} // namespace

void drawField(const QStyleOption* option, QPainter* painter) {
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    drawRoundedBox(painter, option->rect, cornerRadius, option->palette.color(QPalette::Base),
                   focused ? theme().accent : blend(theme().line, theme().text, 0.1));
}

void drawSpinArrow(const QRect& area, QPainter* painter, bool up) {
    if (area.isEmpty()) return;
    const double tip = up ? -2 : 2;
    drawStroke(painter, QList<QPointF>{{-4, -tip}, {0, tip}, {4, -tip}},
               QRectF(area).center() - QPointF(2, tip), theme().text);
}

void drawTickBox(const QStyleOption* option, QPainter* painter) {
    const bool ticked = option->state.testFlag(QStyle::State_On);
    QColor edge = ticked ? theme().accent : theme().quietText;
    if (!option->state.testFlag(QStyle::State_Enabled)) edge = blend(edge, theme().card, 0.6);
    drawRoundedBox(painter, option->rect.adjusted(1, 1, -1, -1), 4, ticked ? edge : theme().card,
                   edge);
    if (ticked)
        drawStroke(painter, QList<QPointF>{{-4, 0}, {-1.2, 3}, {4, -3}},
                   QRectF(option->rect).center(), theme().onAccent);
}

void drawRadioButton(const QStyleOption* option, QPainter* painter) {
    const bool chosen = option->state.testFlag(QStyle::State_On);
    QColor edge = chosen ? theme().accent : theme().quietText;
    if (!option->state.testFlag(QStyle::State_Enabled)) edge = blend(edge, theme().card, 0.6);
    const QRect ring = option->rect.adjusted(1, 1, -1, -1);
    drawRoundedBox(painter, ring, ring.height() / 2.0, theme().card, edge);
    if (chosen)
        drawRoundedBox(painter, ring.adjusted(3, 3, -3, -3), ring.height() / 2.0, edge, edge);
}

void drawHeaderSection(const QStyleOption* option, QPainter* painter) {
    const QRect area = option->rect;
    painter->fillRect(area, theme().card);
    painter->fillRect(QRect(area.left(), area.bottom(), area.width(), 1), theme().line);
}

void drawHighlight(const QRect& area, QPainter* painter) {
    const QColor tint = blend(theme().card, theme().accent, 0.18);
    drawRoundedBox(painter, area, cornerRadius, tint, theme().outlined ? theme().accent : tint);
}

void drawMenuTitle(const QStyleOptionMenuItem& item, QPainter* painter, bool underlinesKey) {
    painter->fillRect(item.rect, theme().window);
    if (item.state.testFlag(QStyle::State_Selected)) drawHighlight(item.rect, painter);
    painter->save();
    painter->setPen(theme().text);
    painter->drawText(
        item.rect, Qt::AlignCenter | (underlinesKey ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
        item.text);
    painter->restore();
}

} // namespace statewalk::gui
