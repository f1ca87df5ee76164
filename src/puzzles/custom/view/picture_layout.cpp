#include "puzzles/custom/view/picture_layout.h"

#include "puzzles/custom/view/lens.h"

#include <QFontInfo>
#include <QGuiApplication>

namespace statewalk::custom {
namespace {

constexpr double captionMargin = 8;

/// In pixels.
double usualType() {
    const bool hasWindows = qobject_cast<QGuiApplication*>(QCoreApplication::instance());
    return hasWindows ? QFontInfo(QGuiApplication::font()).pixelSize() : 14;
}

/// A pane in a picture's units. The type grows with a large pane, so that a class can read it.
Point unitsIn(Point pane) {
    constexpr double shareShown = 0.96; // the board keeps a margin
    constexpr Point least{200, 280};
    const double type = std::max(usualType(), std::min(pane.x / 44, pane.y / 32));
    const Point size = pane * (shareShown * smallestType / type);
    return {std::max(size.x, least.x), std::max(size.y, least.y)};
}

double widthOfStates(const Illustrator& illustrator, double type) {
    return illustrator.longestState() * letterWidth * type;
}

double heightOfStates(const Illustrator& illustrator, double type, double width) {
    return std::clamp(std::ceil(widthOfStates(illustrator, type) / width), 1.0, 3.0) * type *
           lineSpacing;
}

Point fitted(const Area& frame, Point room, const Illustrator& illustrator) {
    return frame.size * Lens(frame, {{}, room}, largestScale(illustrator)).scale();
}

} // namespace

PictureLayout PictureLayout::inPane(Point pane, const Illustrator& illustrator, bool showsCosts) {
    constexpr double type = 21;
    constexpr double lowestDrawing = 80;
    const Point size = unitsIn(pane);
    const double caption = heightOfStates(illustrator, type, size.x);
    const double left = size.y - caption - 2 * captionMargin;
    const double wanted =
        std::max(lowestDrawing, fitted(illustrator.frameForMoves(), size, illustrator).y);
    MoveButtons buttons({size.x, left - std::min(wanted, left * 0.45)},
                        {illustrator.mostMoves(), illustrator.longestMoveName(), showsCosts});
    const double height = std::clamp(left - buttons.height(), lowestDrawing, wanted);
    buttons.placeAt(height + caption + 2 * captionMargin);
    return {
        {{}, {size.x, height}}, {{0, height + captionMargin}, {size.x, caption}}, type, buttons};
}

PictureLayout PictureLayout::onPaper(const Illustrator& illustrator) {
    constexpr double type = 44;
    constexpr Point most{640, 360};
    const Point size = fitted(illustrator.frame(), most, illustrator);
    const double width =
        std::clamp(std::max(size.x, widthOfStates(illustrator, type)), 240.0, most.x);
    const double height = std::max(size.y, 100.0);
    return {{{}, {width, height}},
            {{0, height + captionMargin}, {width, heightOfStates(illustrator, type, width)}},
            type};
}

} // namespace statewalk::custom
