#include "gui/look/flat_style.h"

#include "gui/look/flat_parts.h"
#include "gui/look/icons.h"
#include "paint/theme.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStyleOption>
#include <qdrawutil.h>

namespace statewalk::gui {
namespace {

constexpr int controlHeight = 34;

/// A line edit inside a spin box or a table's cell has no frame of its own.
bool hasFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame && frame->lineWidth > 0;
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return option->state.testFlag(QStyle::State_Enabled) &&
           (isDefault || (widget && widget->property("primary").toBool()));
}

void drawPanel(const QStyleOption* option, QPainter* painter, const QWidget* widget) {
    const auto is = [&](QStyle::StateFlag flag) { return option->state.testFlag(flag); };
    const Theme& colours = theme();
    QColor fill = colours.button;
    QColor edge = colours.line;
    if (!is(QStyle::State_Enabled)) {
        fill = blend(fill, colours.window, 0.6);
        edge = blend(edge, colours.window, 0.5);
    } else if (isPrimary(option, widget)) {
        fill = edge = colours.accent;
    } else if (is(QStyle::State_On)) {
        fill = blend(colours.card, colours.accent, 0.16);
        edge = colours.accent;
    }
    if (is(QStyle::State_Enabled) && (is(QStyle::State_MouseOver) || is(QStyle::State_Sunken)))
        fill = blend(fill, colours.text,
                     is(QStyle::State_Sunken) && !is(QStyle::State_On) ? 0.14 : 0.06);

    const bool focused = is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange);
    const double width = focused ? 2 : 1;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(focused ? colours.text : edge, width));
    painter->setBrush(fill);
    const QMarginsF inset(width / 2, width / 2, width / 2, width / 2);
    painter->drawRoundedRect(QRectF(option->rect) - inset, cornerRadius, cornerRadius);
    painter->restore();
}

void drawChevron(const QStyleOption* option, QPainter* painter, QPoint centre) {
    const bool enabled = option->state.testFlag(QStyle::State_Enabled);
    icon(Glyph::Down)
        .paint(painter, QRect(centre - QPoint(7, 6), QSize(14, 14)), Qt::AlignCenter,
               enabled ? QIcon::Normal : QIcon::Disabled);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::setPrimary(QAbstractButton* button, bool primary) {
    if (button->property("primary").toBool() == primary) return;
    button->setProperty("primary", primary);
    button->update();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const bool onButton = qobject_cast<const QAbstractButton*>(widget) != nullptr;
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
        drawPanel(option, painter, widget);
    else if (element == PE_PanelLineEdit && hasFrame(option))
        drawField(option, painter);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        drawTickBox(option, painter);
    else if (element == PE_IndicatorRadioButton)
        drawRadioButton(option, painter);
    else if (element == PE_PanelMenu)
        painter->fillRect(option->rect, theme().card);
    else if (element == PE_Frame || element == PE_FrameMenu)
        qDrawPlainRect(painter, option->rect, blend(theme().line, theme().text, 0.2));
    else if (element == PE_IndicatorArrowDown && onButton)
        drawChevron(option, painter, option->rect.center() - QPoint(3, 0));
    else if (element != PE_FrameFocusRect || !onButton || widget->inherits("QCheckBox"))
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButtonLabel && button && isPrimary(option, widget)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, theme().onAccent);
        if (!button->icon.isNull())
            onAccent.icon = button->icon.pixmap(
                button->iconSize, painter->device()->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawHeaderSection(option, painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme().window);
    } else if (item && element == CE_MenuBarItem) {
        drawMenuTitle(*item, painter, styleHint(SH_UnderlineShortcut, option, widget, nullptr));
    } else if (item && element == CE_MenuItem) {
        // Fusion draws the words, the icon and the tick, on top of a rounded highlight of our own.
        QStyleOptionMenuItem plain = *item;
        if (plain.state.testFlag(State_Selected) && plain.state.testFlag(State_Enabled))
            drawHighlight(option->rect.adjusted(4, 1, -4, -1), painter);
        plain.state.setFlag(State_Selected, false);
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        drawPanel(option, painter, widget);
        drawChevron(option, painter, {option->rect.right() - 13, option->rect.center().y()});
    } else if (control == CC_ScrollBar) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(option->rect, theme().card);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(theme().line, theme().text, 0.15));
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->drawRoundedRect(handle.adjusted(3, 3, -3, -3), 4, 4);
        painter->restore();
    } else if (control == CC_Slider) {
        drawSlider(option, painter, widget);
    } else if (control == CC_SpinBox) {
        drawField(option, painter);
        drawSpinArrow(subControlRect(control, option, SC_SpinBoxUp, widget), painter, true);
        drawSpinArrow(subControlRect(control, option, SC_SpinBoxDown, widget), painter, false);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawSlider(const QStyleOptionComplex* option, QPainter* painter,
                           const QWidget* widget) const {
    const QPointF knob =
        QRectF(subControlRect(CC_Slider, option, SC_SliderHandle, widget)).center();
    const QColor filled = option->state.testFlag(State_Enabled) ? theme().accent : theme().line;
    const QPointF left(option->rect.left() + 7, knob.y());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(theme().line, 5, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(left, QPointF(option->rect.right() - 7, knob.y()));
    painter->setPen(QPen(filled, 5, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(left, knob);
    painter->setPen(QPen(option->state.testFlag(State_HasFocus) ? theme().text : filled, 2));
    painter->setBrush(filled);
    painter->drawEllipse(knob, 6.5, 6.5);
    painter->restore();
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = std::max(controlHeight, size.height() + 12);
    switch (type) {
    case CT_PushButton: return {std::max(size.width() + 24, height + 4), height};
    case CT_ComboBox: return {plain.width() + 10, height};
    case CT_SpinBox: return {plain.width() + 14, height};
    case CT_LineEdit: return hasFrame(option) ? QSize(plain.width(), height) : plain;
    case CT_MenuItem: return plain + QSize(8, plain.height() > size.height() / 2 + 8 ? 5 : 0);
    case CT_MenuBarItem: return {size.width() + 18, height};
    case CT_HeaderSection: return plain + QSize(0, 4);
    case CT_ItemViewItem: return plain + QSize(0, 6);
    case CT_ToolButton: return plain + QSize(2, 4);
    default: return plain;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const QRect plain = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = control == CC_SpinBox && part == SC_SpinBoxEditField;
    return isText ? plain.adjusted(4, 1, -2, -1) : plain; // clear of the rounded corners
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const {
    const QRect plain = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option) ? plain.adjusted(4, 0, -4, 0) : plain;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    if (metric == PM_MenuVMargin || metric == PM_MenuBarVMargin) return 3;
    if (metric == PM_MenuBarHMargin) return 8;
    if (metric == PM_MenuPanelWidth) return 1;
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) return 18;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    if (hint == SH_ComboBox_Popup) return 0; // the list drops down, and does not cover the box
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace statewalk::gui
