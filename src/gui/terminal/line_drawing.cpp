#include "gui/terminal/line_drawing.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace statewalk::gui {
namespace {

enum ArmWeight { NoArm, ThinArm, HeavyArm, DoubleArm };

// For each character from U+2500 to U+257F, the ArmWeight of the arms that go from the middle of
// the cell to the left, right, top and bottom. Dashed and slanting lines are left to the font.
constexpr std::string_view boxArms =
    "1100 2200 0011 0022 0000 0000 0000 0000 0000 0000 0000 0000 0101 0201 0102 0202 "
    "1001 2001 1002 2002 0110 0210 0120 0220 1010 2010 1020 2020 0111 0211 0121 0112 "
    "0122 0221 0212 0222 1011 2011 1021 1012 1022 2021 2012 2022 1101 2101 1201 2201 "
    "1102 2102 1202 2202 1110 2110 1210 2210 1120 2120 1220 2220 1111 2111 1211 2211 "
    "1121 1112 1122 2121 1221 2112 1212 2221 2212 2122 1222 2222 0000 0000 0000 0000 "
    "3300 0033 0301 0103 0303 3001 1003 3003 0310 0130 0330 3010 1030 3030 0311 0133 "
    "0333 3011 1033 3033 3301 1103 3303 3310 1130 3330 3311 1133 3333 0101 1001 1010 "
    "0110 0000 0000 0000 1000 0010 0100 0001 2000 0020 0200 0002 1200 0012 2100 0021 ";

/// An arm from one edge of a cell to the far side of a line, `crossed` thick, through its middle.
QRect boxArm(const QRect& cell, int side, int thickness, int crossed) {
    const bool level = side < 2;
    const QSize size = level ? QSize(crossed, thickness) : QSize(thickness, crossed);
    QRect arm(cell.left() + cell.width() / 2 - size.width() / 2,
              cell.top() + cell.height() / 2 - size.height() / 2, size.width(), size.height());
    if (side == 0) arm.setLeft(cell.left());
    if (side == 1) arm.setRight(cell.right());
    if (side == 2) arm.setTop(cell.top());
    if (side == 3) arm.setBottom(cell.bottom());
    return arm;
}

// A double line is a thick one with a thin one cut out of it.
QRegion boxLines(std::string_view arms, const QRect& cell, int stroke) {
    const auto weight = [arms](int side) { return arms[side] - '0'; };
    QRegion cut;
    QRegion underCut;
    QRegion overCut;
    for (int side = 0; side < 4; ++side) {
        if (weight(side) == NoArm) continue;
        const int across = side < 2 ? 2 : 0;
        const auto [thinner, thicker] = std::minmax({weight(across), weight(across + 1)});
        const bool endsOnDouble = thinner == DoubleArm && weight(side ^ 1) == NoArm;
        const bool isDouble = weight(side) == DoubleArm;
        (isDouble || endsOnDouble ? underCut : overCut) +=
            boxArm(cell, side, weight(side) * stroke, std::max(thicker, 1) * stroke);
        if (isDouble) cut += boxArm(cell, side, stroke, stroke);
    }
    return underCut - cut + overCut;
}

/// A part of a cell, whose edges are given in eighths of the cell.
QRect eighthsOf(const QRect& cell, int left, int top, int right, int bottom) {
    const auto corner = [&cell](int x, int y) {
        return cell.topLeft() + QPoint((cell.width() * x + 4) / 8, (cell.height() * y + 4) / 8);
    };
    return {corner(left, top), corner(right, bottom) - QPoint(1, 1)};
}

} // namespace

QRegion lineDrawing(char32_t character, const QRect& cell, int stroke) {
    const auto from = [character](char32_t first) { return static_cast<int>(character - first); };
    if (character >= U'─' && character <= U'╿')
        return boxLines(boxArms.substr(std::size_t{5} * from(U'─'), 4), cell, stroke) & cell;
    if (character >= U'⎺' && character <= U'⎽') { // the VT100's lines above and below the middle
        const int quarters = std::array{0, 1, 3, 4}[from(U'⎺')];
        return {cell.left(), cell.top() + (cell.height() - stroke) * quarters / 4, cell.width(),
                stroke};
    }
    if (character == U'▀') return eighthsOf(cell, 0, 0, 8, 4);
    if (character >= U'▁' && character <= U'█') return eighthsOf(cell, 0, 7 - from(U'▁'), 8, 8);
    if (character >= U'▉' && character <= U'▏') return eighthsOf(cell, 0, 0, 7 - from(U'▉'), 8);
    if (character == U'▐') return eighthsOf(cell, 4, 0, 8, 8);
    return shadeOf(character) < 1 ? cell : QRegion();
}

qreal shadeOf(char32_t character) {
    return character >= U'░' && character <= U'▓' ? (character - U'░' + 1) / 4.0 : 1;
}

} // namespace statewalk::gui
