#pragma once

class QPainter;
class QRect;
class QStyleOption;
class QStyleOptionMenuItem;

// The parts of fields, menus and tables, as FlatStyle draws them.
namespace statewalk::gui {

constexpr double cornerRadius = 7;

/// The rounded box of a line edit or a spin box.
void drawField(const QStyleOption* option, QPainter* painter);
void drawSpinArrow(const QRect& area, QPainter* painter, bool up);
void drawTickBox(const QStyleOption* option, QPainter* painter);
void drawRadioButton(const QStyleOption* option, QPainter* painter);
void drawHeaderSection(const QStyleOption* option, QPainter* painter);
/// The tint behind the menu item that the pointer or the keyboard is on.
void drawHighlight(const QRect& area, QPainter* painter);
void drawMenuTitle(const QStyleOptionMenuItem& item, QPainter* painter, bool underlinesKey);

} // namespace statewalk::gui
