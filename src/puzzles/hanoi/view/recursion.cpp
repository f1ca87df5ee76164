#include "puzzles/hanoi/view/recursion.h"

#include "paint/writing.h"
#include "puzzles/hanoi/solver/calls.h"
#include "puzzles/hanoi/view/shapes.h"
#include "puzzles/hanoi/view/stand.h"
#include "text/message.h"

#include <algorithm>
#include <array>

namespace statewalk::hanoi {
namespace {

constexpr int firstOutlineId = 300;
constexpr int rootId = 400;
constexpr int offPlanId = 401;
constexpr int firstCallId = 500;
constexpr int firstBranchId = 600;
constexpr Point callSize{196, 30};
constexpr double callPitch = 46;
constexpr int mostRowsOfCalls = 3;

/// Why the recursion does not fit this puzzle at all. Empty if it does.
std::string whyNoTower(const HanoiPuzzle& puzzle) {
    const Towers towers = puzzle.towers();
    const auto isTower = [&](State state) { return state == fullTower(towers, pegOf(state, 1)); };
    if (towers.pegs != 3 || puzzle.rule() != Rule::Classic)
        return say("The recursion is drawn only for 3 pegs, where a ring may go to any peg.");
    if (!isTower(puzzle.start()) || !isTower(puzzle.goal()) || puzzle.start() == puzzle.goal())
        return say("The recursion is drawn only for moving a whole tower to another peg. The "
                   "Examples have such towers.");
    return {};
}

Call wholeTower(const HanoiPuzzle& puzzle) {
    return {puzzle.towers().rings, pegOf(puzzle.start(), 1), pegOf(puzzle.goal(), 1)};
}

std::string sayTask(int smallest, int largest, int peg) {
    return smallest == largest ? say("Ring %1 to peg %2", largest, peg + 1)
                               : say("Rings %1–%2 to peg %3", smallest, largest, peg + 1);
}

/// Fades the rings that are not part of the call's tower, and outlines where that tower is going.
void markTower(Picture& picture, const Stand& stand, const Call& call, State state) {
    for (Sprite& sprite : picture.sprites)
        if (sprite.shape == ringShape && sprite.id > call.rings) sprite.opacity = 0.5;
    for (int ring = 1; ring <= call.rings; ++ring)
        state = withRingOn(state, ring, call.to);
    for (int ring = 1; ring <= call.rings; ++ring)
        picture.sprites.insert(std::ranges::find(picture.sprites, stand.towers.rings, &Sprite::id),
                               {.id = firstOutlineId + ring,
                                .shape = outlineShape,
                                .centre = stand.placeOf(state, ring, call.to),
                                .size = stand.sizeOf(ring),
                                .tint = evenTint(ring - 1, stand.towers.rings)});
}

/// Draws a call's three parts in a row under `parent`. Returns where the part under way stands.
Point addParts(Picture& picture, const Call& call, Point parent, bool makesNextMove) {
    const std::array tasks{sayTask(1, call.rings - 1, call.spare()),
                           sayTask(call.rings, call.rings, call.to),
                           sayTask(1, call.rings - 1, call.to)};
    const double y = parent.y + callPitch;
    for (int part = 0; part < 3; ++part) {
        const Point centre{Stand::pegX(1) + (part - 1) * (callSize.x + 10), y};
        const int number = 3 * call.rings + part;
        const bool underWay = part == call.part;
        picture.sprites.push_back({.id = firstBranchId + number,
                                   .shape = branchShape,
                                   .centre = mix(parent, centre, 0.5),
                                   .size = centre - parent - Point{0, callSize.y},
                                   .tint = underWay ? 1.0 : 0.0});
        picture.sprites.push_back({.id = firstCallId + number,
                                   .shape = callShape,
                                   .centre = centre,
                                   .size = callSize,
                                   .label = tasks.at(part),
                                   .spoken = underWay ? say("Now: %1", tasks.at(part)) : "",
                                   .tint = underWay ? (makesNextMove ? 1 : 0.5) : 0,
                                   .home = part < call.part});
    }
    return {Stand::pegX(1) + (call.part - 1) * (callSize.x + 10), y};
}

} // namespace

Idea recursionIdea() {
    return {"recursion", say("Recursion"),
            say("To move a tower, move the smaller tower off its largest ring, move that ring, and "
                "put the smaller tower back on top. Move the smaller tower in the same way."),
            Idea::Tells::Solution};
}

std::string whyNoRecursion(const HanoiPuzzle& puzzle, State state) {
    if (std::string why = whyNoTower(puzzle); !why.empty()) return why;
    if (!callsUnderWay(wholeTower(puzzle), state).empty()) return {};
    return say("The recursion never puts the rings like this. Take moves back until its plan "
               "appears again.");
}

void drawRecursion(Picture& picture, const HanoiPuzzle& puzzle, State state) {
    if (!whyNoTower(puzzle).empty()) return;
    const Stand stand(puzzle.towers());
    Point parent{Stand::pegX(1), picture.size.y + 12 + callSize.y / 2};
    const int rows = std::min(stand.towers.rings - 1, mostRowsOfCalls);
    picture.size.y = parent.y + rows * callPitch + callSize.y / 2 + 2;

    std::vector<Call> calls = callsUnderWay(wholeTower(puzzle), state);
    if (calls.empty())
        return picture.sprites.push_back({offPlanId,
                                          writingShape,
                                          parent,
                                          {picture.size.x, callSize.y},
                                          say("These moves have left the plan.")});
    // A tower of one ring needs no row of its own, and only the innermost rows have room.
    if (calls.size() > 1 && calls.back().rings == 1) calls.pop_back();
    if (std::ssize(calls) > mostRowsOfCalls)
        calls.erase(calls.begin(), calls.end() - mostRowsOfCalls);

    const Call& root = calls.front();
    const bool done = root.part == Call::Done;
    if (!done) markTower(picture, stand, calls.back(), state);
    const std::string task = sayTask(1, root.rings, root.to);
    const bool isWhole = root.rings == stand.towers.rings;
    picture.sprites.push_back(
        {.id = rootId,
         .shape = callShape,
         .centre = parent,
         .size = {isWhole ? callSize.x : 2 * callSize.x, callSize.y},
         .label = isWhole ? task : say("%1 (part of moving all %2)", task, stand.towers.rings),
         .spoken = task,
         .tint = done ? 0 : 0.5,
         .home = done});
    for (const Call& call : calls)
        if (call.rings > 1) parent = addParts(picture, call, parent, &call == &calls.back());
}

} // namespace statewalk::hanoi
