#include "gui/look/theme.h"

#include "gui/look/flat_style.h"
#include "model/picture.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace statewalk::gui {
namespace {

const Theme light{.window = 0xeef1f6,
                  .card = 0xffffff,
                  .button = 0xffffff,
                  .line = 0xcfd6e2,
                  .text = 0x1c2433,
                  .quietText = 0x586378,
                  .accent = 0x2563d9,
                  .onAccent = 0xffffff,
                  .good = 0x167a45,
                  .warning = 0xb4470b,
                  .tray = 0xdbe2ee,
                  .socket = 0xc5cfe0,
                  .wood = 0x8a6644};

const Theme dark{.window = 0x151922,
                 .card = 0x202633,
                 .button = 0x2b3344,
                 .line = 0x3d475c,
                 .text = 0xe9edf5,
                 .quietText = 0xa3aec2,
                 .accent = 0x74a7ff,
                 .onAccent = 0x0d1626,
                 .good = 0x5bd191,
                 .warning = 0xffab66,
                 .tray = 0x2e374a,
                 .socket = 0x171c27,
                 .wood = 0x8a6a4a};

const Theme* current = &light;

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

const Theme& theme() {
    return *current;
}

void applyTheme(Shade shade) {
    // The desktop's wish shows only in the palette that we start with.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        // Desktops default to 9 points, which is small for a class. A larger choice is kept.
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    current = shade == Shade::Dark || (shade == Shade::System && systemIsDark) ? &dark : &light;
    QApplication::setPalette(paletteFor(*current));
    QToolTip::setPalette(QApplication::palette());
}

QColor pieceColour(double tint) {
    static const std::array<QColor, pureTints> stops{0x2f6fe4, 0x0b8db8, 0x0e9678, 0x4c9427,
                                                     0xc47f0a, 0xe05a22, 0xd83a6e, 0x8a4fd8};
    const double place = std::clamp(tint, 0.0, 1.0) * (stops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[stop], stops[stop + 1], place - stop);
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
    const auto part = [&](int a, int b) { return qRound(a + (b - a) * fraction); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

} // namespace statewalk::gui
