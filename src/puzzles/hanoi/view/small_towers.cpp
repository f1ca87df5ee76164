#include "puzzles/hanoi/view/small_towers.h"

#include "paint/parts.h"
#include "paint/theme.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

void paintSmallWood(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), 6,
                theme().outlined ? theme().text : blend(theme().wood, theme().card, 0.3));
}

/// Its number is written only where it is large enough to read.
void paintSmallRing(QPainter& painter, const Sprite& sprite) {
    constexpr double pixelsForANumber = 15;
    const QRectF box = boxOf(sprite);
    const double radius = std::min(box.height() * 0.3, 20.0);
    const int letters = qRound(box.height() * 0.72);
    if (theme().outlined) return paintOutlined(painter, sprite, radius, letters);
    fillRounded(painter, box, radius, pieceColour(sprite.tint));
    if (box.height() * painter.deviceTransform().m22() >= pixelsForANumber)
        paintLabel(painter, box, sprite.label, letters);
}

constexpr SpriteShape smallWoodShape{"small wood", paintSmallWood, 2};
constexpr SpriteShape smallRingShape{"small ring", paintSmallRing, 4};

} // namespace

Picture smallTowers(Towers towers, State state) {
    constexpr double spacing = 200;
    constexpr double base = 20;
    constexpr double tip = 20;
    constexpr double narrowest = 96;
    constexpr double widest = 196;
    constexpr int standId = 100;
    const int rows = std::max(towers.rings, 3);
    const double thickness = std::max(280.0 / rows, 32.0);
    const double floor = tip + rows * thickness;
    Picture picture{{towers.pegs * spacing, floor + base}};
    picture.sprites.reserve(1 + towers.pegs + towers.rings);
    picture.sprites.push_back(
        {standId, smallWoodShape, {picture.size.x / 2, floor + base / 2}, {picture.size.x, base}});
    for (int peg = 0; peg < towers.pegs; ++peg)
        picture.sprites.push_back({standId + 1 + peg,
                                   smallWoodShape,
                                   {(peg + 0.5) * spacing, (floor + base) / 2},
                                   {14, floor + base}});
    std::vector<int> heights(towers.pegs);
    for (int ring = towers.rings; ring >= 1; --ring) {
        const int peg = pegOf(state, ring);
        const double share = towers.rings == 1 ? 0.5 : (ring - 1.0) / (towers.rings - 1);
        picture.sprites.push_back(
            {.id = ring,
             .shape = smallRingShape,
             .centre = {(peg + 0.5) * spacing, floor - (heights[peg] + 0.5) * thickness},
             .size = {narrowest + share * (widest - narrowest), 0.96 * thickness},
             .label = std::to_string(ring),
             .spoken = say("Ring %1, on peg %2", ring, peg + 1),
             .tint = evenTint(ring - 1, towers.rings)});
        ++heights[peg];
    }
    return picture;
}

} // namespace statewalk::hanoi
