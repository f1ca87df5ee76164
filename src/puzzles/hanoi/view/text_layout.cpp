#include "puzzles/hanoi/view/text_layout.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

int widthOf(int ring) {
    return 2 * ring + 1;
}

/// Pegs `height` rows high on a base `width` wide, `pitch` apart, under `headroom` empty rows.
TextLayout upright(Towers towers, int pitch, int width, int height, int headroom) {
    TextLayout layout{.rise = {-1, 0}, .clearance = height};
    const int baseRow = headroom + height;
    layout.scenery.assign(baseRow, std::string(width, ' '));
    layout.scenery.emplace_back(width, '-');
    const int indent = (width - (towers.pegs - 1) * pitch) / 2;
    for (int peg = 0; peg < towers.pegs; ++peg) {
        const int column = indent + peg * pitch;
        for (int row = headroom; row <= baseRow; ++row)
            layout.scenery[row][column] = row == baseRow ? '+' : '|';
        layout.feet.push_back({baseRow - 1, column});
    }
    for (int ring = 1; ring <= towers.rings; ++ring)
        layout.rings.emplace_back(widthOf(ring), '=');
    return layout;
}

/// Neighbours in size may come out equally wide, so each ring shows its number.
void narrowRings(TextLayout& layout, int widest) {
    const int count = static_cast<int>(layout.rings.size());
    for (int ring = 1; ring <= count; ++ring) {
        const int reach = 1 + (ring - 1) * ((widest - 1) / 2 - 1) / std::max(count - 1, 1);
        const std::string number = std::to_string(ring);
        layout.rings[ring - 1] =
            std::string(widthOf(reach), '=').replace(reach, number.size(), number);
    }
}

/// For towers too high to stand: each peg lies on its side, and a ring is just its number.
TextLayout sideways(Towers towers) {
    constexpr int ringWidth = 3;
    TextLayout layout{.rise = {0, ringWidth}, .clearance = towers.rings + 1};
    const std::string rod(ringWidth * towers.rings + 1, '-');
    const std::string air(2 * ringWidth - 1, ' ');
    for (int peg = 0; peg < towers.pegs; ++peg) {
        if (peg > 0) layout.scenery.push_back("  |" + std::string(rod.size(), ' ').append(air));
        layout.scenery.push_back(std::to_string(peg + 1).append(" +").append(rod).append(air));
        layout.feet.push_back({2 * peg, 4});
    }
    for (int ring = 1; ring <= towers.rings; ++ring)
        layout.rings.push_back((ring < 10 ? "==" : "=") + std::to_string(ring));
    return layout;
}

} // namespace

std::vector<Spot> flight(Spot start, Spot aboveStart, Spot aboveLanding, Spot landing) {
    std::vector<Spot> spots;
    Spot at = start;
    for (const Spot turn : {aboveStart, aboveLanding, landing})
        while (at != turn) {
            // Cells are twice as high as wide, so two columns a frame look as fast as one row.
            at = {at.row + std::clamp(turn.row - at.row, -1, 1),
                  at.column + std::clamp(turn.column - at.column, -2, 2)};
            spots.push_back(at);
        }
    return spots;
}

Spot TextLayout::spot(int peg, int level) const {
    return {feet[peg].row + level * rise.row, feet[peg].column + level * rise.column};
}

Spot TextLayout::leftEnd(int ring, Spot middle) const {
    return {middle.row, middle.column - static_cast<int>(rings[ring - 1].size()) / 2};
}

std::vector<std::string> TextLayout::picture(Towers towers, State state) const {
    std::vector<std::string> lines = scenery;
    std::vector<int> levels(towers.pegs);
    for (int ring = towers.rings; ring >= 1; --ring) {
        const int peg = pegOf(state, ring);
        const Spot at = leftEnd(ring, spot(peg, levels[peg]++));
        lines[at.row].replace(at.column, rings[ring - 1].size(), rings[ring - 1]);
    }
    for (std::string& line : lines)
        line.erase(line.find_last_not_of(' ') + 1);
    return lines;
}

TextLayout originalLayout(Towers towers) {
    const int pitch = widthOf(towers.rings);
    return upright(towers, pitch, pitch * (towers.pegs + 1) - 1, towers.rings, 0);
}

TextLayout fittedLayout(Towers towers, int rows, int columns) {
    constexpr int otherRows = 4; // the ring in the air, the pegs' tips, the base, the numbers
    if (towers.rings + otherRows > rows) return sideways(towers);

    const int pitch = std::min(widthOf(towers.rings), columns / towers.pegs);
    const int width = std::min(columns, pitch * (towers.pegs + 1) - 1);
    TextLayout layout = upright(towers, pitch, width, towers.rings + 1, 1);
    if (pitch < widthOf(towers.rings)) narrowRings(layout, pitch - 1);

    std::string numbers(width, ' ');
    for (char number = '1'; const Spot foot : layout.feet)
        numbers[foot.column] = number++;
    layout.scenery.push_back(numbers);
    return layout;
}

} // namespace statewalk::hanoi
