#include "puzzles/hanoi/space.h"

#include "puzzles/hanoi/hanoi_puzzle.h"
#include "puzzles/hanoi/solver/recursive_solution.h"
#include "puzzles/hanoi/solver/restricted_solution.h"
#include "text/message.h"

#include <array>
#include <numbers>

namespace statewalk::hanoi {
namespace {

constexpr int mostRingsInTriangle = 9;
constexpr int mostStatesInPolygons = 1024;

/// Sierpinski's triangle. The largest ring chooses one of three half-size triangles, in which
/// the other two pegs have changed corners; and so on down.
Point placeInTriangle(int rings, State state) {
    constexpr double height = std::numbers::sqrt3 / 2;
    std::array<Point, 3> corners{{{0, height}, {0.5, 0}, {1, height}}};
    Point place;
    for (int ring = rings; ring >= 1; --ring) {
        const int peg = pegOf(state, ring);
        place = place + corners[peg] * (1 << (ring - 1));
        std::swap(corners[(peg + 1) % 3], corners[(peg + 2) % 3]);
    }
    return place;
}

/// Polygons of polygons, with a corner for each peg. Each level is turned a little, or moves
/// would run through states that they do not visit.
Point placeInPolygons(Towers towers, State state) {
    const double sector = 2 * std::numbers::pi / towers.pegs;
    const double growth = 1.5 + 1 / std::sin(sector / 2);
    Point place;
    for (int ring = 1; ring <= towers.rings; ++ring) {
        const double turn = (towers.rings - ring) * sector / 5;
        const double angle = (pegOf(state, ring) + 0.5) * sector + turn;
        place = place + Point{-std::sin(angle), std::cos(angle)} * std::pow(growth, ring - 1);
    }
    return place;
}

/// Two pegs have a move between them, one way or the other, unless both are empty.
double moveCount(Towers towers, Rule rule) {
    const double eachWay =
        (std::pow(towers.pegs, towers.rings) - std::pow(towers.pegs - 2, towers.rings)) / 2;
    int ways = 0;
    for (int from = 0; from < towers.pegs; ++from)
        for (int to = 0; to < towers.pegs; ++to)
            ways += allows(rule, towers.pegs, from, to) ? 1 : 0;
    return std::round(ways * eachWay);
}

std::optional<double> provenLength(const HanoiPuzzle& puzzle) {
    const Rule rule = puzzle.rule();
    const auto [rings, pegs] = puzzle.towers();
    if (rule == Rule::Classic && pegs <= 4) return towerLength(puzzle.towers());
    if (pegs == 3) return restrictedLength(rule, rings, puzzle.start(), puzzle.goal());
    return {};
}

} // namespace

std::optional<Point> placeInSpace(Towers towers, State state) {
    if (towers.pegs == 3 && towers.rings <= mostRingsInTriangle)
        return placeInTriangle(towers.rings, state);
    if (std::pow(towers.pegs, towers.rings) <= mostStatesInPolygons)
        return placeInPolygons(towers, state);
    return {};
}

std::vector<std::string> describeRule(Rule rule, int pegs) {
    std::vector<std::string> lines{say("move(A,B) takes peg A's top ring to peg B."),
                                   say("Peg B must be empty, or have a larger ring on top.")};
    if (rule != Rule::Classic) lines.push_back(sayRestriction(rule, pegs));
    return lines;
}

Growth growthByRings(Towers towers, Rule rule) {
    Growth growth{.sizeTitle = say("Rings"),
                  .lesson = say("Each ring makes %1 times as many states, yet the rule stays the "
                                "same. Best is the fewest moves that take a tower from peg 1 to "
                                "peg %1.",
                                towers.pegs)};
    for (int rings = 1; rings <= std::max(towers.rings, 12); ++rings) {
        const Towers size{rings, towers.pegs};
        const auto problem = std::make_shared<HanoiPuzzle>(size, fullTower(size, 0),
                                                           fullTower(size, size.pegs - 1), rule);
        growth.rows.push_back({std::to_string(rings), problem->stateCount(), moveCount(size, rule),
                               provenLength(*problem), problem, size == towers});
    }
    return growth;
}

} // namespace statewalk::hanoi
