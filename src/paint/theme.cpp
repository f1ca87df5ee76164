#include "paint/theme.h"

#include <algorithm>

namespace statewalk {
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

const Theme highContrast{.window = Qt::black,
                         .card = Qt::black,
                         .button = Qt::black,
                         .line = 0xffffff,
                         .text = 0xffffff,
                         .quietText = 0xe0e0e0,
                         .accent = 0xffff00,
                         .onAccent = Qt::black,
                         .good = 0x3ff2ff,
                         .warning = 0xff9d7a,
                         .tray = 0x3a3a3a,
                         .socket = 0x1c1c1c,
                         .wood = 0x595959,
                         .outlined = true};

/// A theme that contrasts blue with orange and light with dark, which people with the common kinds
/// of colour blindness can tell apart.
const Theme colourBlind = [] {
    Theme colours = light;
    colours.accent = 0x0059d6;
    colours.good = 0x003b46;
    colours.warning = 0xa85a00;
    colours.pieces = {0x14306b, 0x1f4e9c, 0x2a6fb5, 0x4d7a99,
                      0x7a7457, 0x96701f, 0xa85f00, 0x7d3800};
    return colours;
}();

const Theme paper = [] {
    Theme colours = light;
    colours.text = Qt::black;
    colours.tray = colours.socket = 0xe8e8e8;
    colours.wood = 0x606060;
    colours.outlined = true;
    return colours;
}();

const Theme* current = &light;
thread_local const Theme* printing = nullptr;

} // namespace

const Theme& theme() {
    return printing ? *printing : *current;
}

const Theme& themeFor(Shade shade) {
    switch (shade) {
    case Shade::Dark: return dark;
    case Shade::HighContrast: return highContrast;
    case Shade::ColourBlind: return colourBlind;
    default: return light;
    }
}

void useTheme(const Theme& colours) {
    current = &colours;
}

OnPaper::OnPaper() : OnPaper(paper) {}

OnPaper::OnPaper(const Theme& colours) {
    printing = &colours;
}

OnPaper::~OnPaper() {
    printing = nullptr;
}

QColor pieceColour(double tint) {
    const auto& stops = theme().pieces;
    const double place = std::clamp(tint, 0.0, 1.0) * (stops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[stop], stops[stop + 1], place - stop);
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
    const auto part = [&](int a, int b) { return qRound(a + (b - a) * fraction); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

} // namespace statewalk
