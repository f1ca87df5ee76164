#include "paint/tool_icons.h"

#include <numbers>

namespace statewalk::tool_icons {
namespace {

std::vector<Point> circle(Point centre, double radius) {
    constexpr int sides = 20;
    std::vector<Point> points;
    for (int i = 0; i <= sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        points.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    return points;
}

} // namespace

LineDrawing line() {
    return {circle({5, 19}, 3), {{7.5, 16.5}, {16.5, 7.5}}, circle({19, 5}, 3)};
}

LineDrawing arrow() {
    return {circle({5, 19}, 3), {{7.5, 16.5}, {20, 4}}, {{12, 4}, {20, 4}, {20, 12}}};
}

LineDrawing move() {
    return {{{12, 2}, {12, 22}},        {{2, 12}, {22, 12}},
            {{9, 5}, {12, 2}, {15, 5}}, {{9, 19}, {12, 22}, {15, 19}},
            {{5, 9}, {2, 12}, {5, 15}}, {{19, 9}, {22, 12}, {19, 15}}};
}

LineDrawing start() {
    return {{{1, 12}, {10, 12}}, {{6, 8}, {10, 12}, {6, 16}}, circle({17.5, 12}, 5)};
}

LineDrawing goal() {
    return {{{5, 21}, {5, 4}, {19, 4}, {16, 8.5}, {19, 13}, {5, 13}}};
}

LineDrawing moreGoals() {
    return {{{4, 21}, {4, 3}, {16, 3}, {13.5, 7}, {16, 11}, {4, 11}},
            {{13, 18}, {21, 18}},
            {{17, 14}, {17, 22}}};
}

LineDrawing eraser() {
    return {{{20, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}, {{8, 10}, {15, 17}}};
}

LineDrawing bricks() {
    return {{{2, 5}, {22, 5}, {22, 19}, {2, 19}, {2, 5}},
            {{2, 12}, {22, 12}},
            {{12, 5}, {12, 12}},
            {{8, 12}, {8, 19}},
            {{16, 12}, {16, 19}}};
}

LineDrawing waves(int count) {
    LineDrawing lines(count);
    for (int wave = 0; wave < count; ++wave)
        for (int x = 2; x <= 22; ++x)
            lines[wave].push_back(
                {1.0 * x, 12 + 6.5 * (wave - (count - 1) / 2.0) + 1.6 * std::sin(x * 0.63)});
    return lines;
}

} // namespace statewalk::tool_icons
