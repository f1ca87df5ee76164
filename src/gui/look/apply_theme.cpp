#include "gui/look/apply_theme.h"
#include "gui/look/desktop.h"
#include "gui/look/flat_style.h"
#include "paint/theme.h"
#include "paint/typeface.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace statewalk::gui {
namespace {

QPalette paletteFor(const Theme& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.text, colours.window, 0.6));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, blend(colours.card, colours.window, 0.5));
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

void applyTheme(Shade shade) {
    const Shade ofDesktop = desktop().shade; // asked before our own palette hides it
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        // Desktops default to 9 points, which is small for a class. A larger choice is kept.
        QFont font = typeface();
        font.setPointSizeF(
            std::max({QApplication::font().pointSizeF(), desktop().fontPoints, 10.5}));
        QApplication::setFont(font);
    }
    useTheme(themeFor(shade == Shade::System ? ofDesktop : shade));
    QApplication::setPalette(paletteFor(theme()));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace statewalk::gui
