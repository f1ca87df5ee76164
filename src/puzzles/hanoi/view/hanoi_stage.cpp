#include "puzzles/hanoi/view/hanoi_stage.h"

#include "puzzles/hanoi/view/recursion.h"
#include "puzzles/hanoi/view/shapes.h"
#include "puzzles/hanoi/view/small_towers.h"
#include "puzzles/hanoi/view/stand.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

/// A move is a lift, a journey and a drop. The lift and the drop each take this share of it.
constexpr double liftShare = 0.28;
constexpr int baseId = 100;
constexpr int firstPegId = 101;
constexpr int firstCaptionId = 120;
constexpr int hintId = 200;

class HanoiStage final : public Stage {
public:
    explicit HanoiStage(const HanoiPuzzle& puzzle)
        : puzzle_(puzzle), towers_(puzzle.towers()), stand_(towers_) {}

    Picture picture(const Moment& moment) const override {
        Picture picture{stand_.size()};
        const double width = picture.size.x;
        auto& sprites = picture.sprites;
        for (int peg = 0; peg < towers_.pegs; ++peg)
            sprites.push_back({.id = firstPegId + peg,
                               .shape = pegShape,
                               .centre = {Stand::pegX(peg), (stand_.pegTop + stand_.floor) / 2 + 5},
                               .size = {16, stand_.floor - stand_.pegTop + 10}});
        const double baseY = stand_.floor + Stand::baseHeight / 2;
        sprites.push_back({baseId, plankShape, {width / 2, baseY}, {width, Stand::baseHeight}});
        for (int peg = 0; peg < towers_.pegs; ++peg)
            sprites.push_back({firstCaptionId + peg,
                               captionShape,
                               {Stand::pegX(peg), baseY},
                               {150, 28},
                               say("Peg %1", peg + 1)});
        for (int ring = towers_.rings; ring >= 1; --ring)
            sprites.push_back(ringSprite(ring, moment));
        if (moment.idea == recursionIdea().name) drawRecursion(picture, puzzle_, moment.from);
        if (moment.hint && !moment.grip) {
            const Point from = stand_.above(fromPeg(*moment.hint));
            const Point to = stand_.above(toPeg(*moment.hint));
            sprites.push_back({hintId, arrowShape, mix(from, to, 0.5), to - from});
        }
        return picture;
    }

    Picture miniature(State state) const override { return smallTowers(towers_, state); }

    Reaction play(State state, const Gesture& gesture) const override {
        const auto peg = chosenPeg(gesture);
        if (!peg) return noPeg(gesture);
        if (!gesture.grip) return lift(state, *peg);

        const int ring = gesture.grip->sprite;
        const int from = pegOf(state, ring);
        if (const int top = topRing(towers_, state, from); top != ring)
            return {.refusal =
                        say("Ring %1 is under ring %2. Only the top ring can move.", ring, top)};
        if (from == *peg) return {};
        const Move move = moveBetween(from, *peg);
        if (!puzzle_.tryMove(state, move))
            return {.refusal = puzzle_.whyIllegal(state, move),
                    .detouring = ring,
                    .detour = {stand_.above(*peg), stand_.above(from)}};
        if (!gesture.grip->dragged) return {.moves = {move}, .headStart = liftShare};
        const Point overPeg{Stand::pegX(*peg),
                            std::min(gesture.point.y, stand_.placeOf(state, ring, *peg).y)};
        return {.moves = {move}, .headStart = 1, .detouring = ring, .detour = {overPeg}};
    }

    Reaction edit(State state, const Gesture& gesture) const override {
        const auto peg = chosenPeg(gesture);
        if (!peg) return noPeg(gesture);
        if (!gesture.grip) return lift(state, *peg);
        return {.edited = withRingOn(state, gesture.grip->sprite, *peg)};
    }

    std::vector<Idea> ideas() const override { return {recursionIdea()}; }
    std::string whyNotDrawn(const Idea& /*idea*/, State state) const override {
        return whyNoRecursion(puzzle_, state);
    }

    std::string howToPlay() const override {
        const int peg = pegOf(puzzle_.goal(), 1);
        const std::string aim = puzzle_.goal() == fullTower(towers_, peg)
                                    ? say("Move all the rings to peg %1, one at a time.", peg + 1)
                                    : say("Stack the rings as in the goal, one at a time.");
        const std::string how = aim + ' ' +
                                say("A ring may never go on a smaller one. Drag a "
                                    "ring, or click one peg and then another.");
        const std::string restriction = sayRestriction(puzzle_.rule(), towers_.pegs);
        return restriction.empty() ? how : how + ' ' + restriction;
    }
    std::string howToEdit() const override {
        return say("Drag any ring to any peg, or type one list for each peg, top ring first.");
    }
    double secondsPerMove() const override { return 0.7; }

private:
    Point travel(int ring, const Moment& moment) const {
        const int from = pegOf(moment.from, ring);
        const int to = pegOf(moment.to, ring);
        const Point start = stand_.placeOf(moment.from, ring, from);
        const double t = moment.fraction;
        if (from == to) return start;
        if (t < liftShare) return mix(start, stand_.above(from), ease(t / liftShare));
        if (t < 1 - liftShare)
            return mix(stand_.above(from), stand_.above(to),
                       ease((t - liftShare) / (1 - 2 * liftShare)));
        return mix(stand_.placeOf(moment.to, ring, to), stand_.above(to),
                   ease((1 - t) / liftShare));
    }

    /// At home means that it need never move again: it and every larger ring are in place.
    bool atHome(State state, int ring) const {
        for (int other = ring; other <= towers_.rings; ++other)
            if (pegOf(state, other) != pegOf(puzzle_.goal(), other)) return false;
        return true;
    }

    Sprite ringSprite(int ring, const Moment& moment) const {
        const int peg = pegOf(moment.to, ring);
        Sprite sprite{.id = ring,
                      .shape = ringShape,
                      .centre = travel(ring, moment),
                      .size = stand_.sizeOf(ring),
                      .label = std::to_string(ring),
                      .spoken = say("Ring %1, on peg %2", ring, peg + 1),
                      .tint = evenTint(ring - 1, towers_.rings),
                      .home =
                          !moment.editing && atHome(moment.from, ring) && atHome(moment.to, ring),
                      .movable = true};
        const bool free = moment.editing || topRing(towers_, moment.to, peg) == ring;
        if (moment.grip && moment.grip->sprite == ring && free) {
            sprite.centre =
                moment.grip->dragged ? sprite.centre + *moment.grip->dragged : stand_.above(peg);
            sprite.raised = true;
            sprite.home = false;
        }
        return sprite;
    }

    std::optional<int> chosenPeg(const Gesture& gesture) const {
        if (gesture.kind == Gesture::Kind::Arrow) return {};
        if (gesture.kind == Gesture::Kind::Digit) {
            if (gesture.digit < 1 || gesture.digit > towers_.pegs) return {};
            return gesture.digit - 1;
        }
        const int nearest = static_cast<int>((gesture.point.x - Stand::margin) / Stand::pegSpacing);
        return std::clamp(nearest, 0, towers_.pegs - 1);
    }

    Reaction noPeg(const Gesture& gesture) const {
        return {.grip = gesture.grip,
                .refusal = say("Press a peg's number, from 1 to %1.", towers_.pegs)};
    }

    Reaction lift(State state, int peg) const {
        const int ring = topRing(towers_, state, peg);
        if (ring == 0) return {.refusal = puzzle_.whyIllegal(state, moveBetween(peg, peg))};
        return {.grip = Grip{ring},
                .whatNext = say("Now choose a peg for ring %1. Esc puts it back.", ring)};
    }

    HanoiPuzzle puzzle_;
    Towers towers_;
    Stand stand_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const HanoiPuzzle& puzzle) {
    return std::make_unique<HanoiStage>(puzzle);
}

} // namespace statewalk::hanoi
