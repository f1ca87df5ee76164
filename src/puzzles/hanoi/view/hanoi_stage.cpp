#include "puzzles/hanoi/view/hanoi_stage.h"

#include "puzzles/hanoi/view/shapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

constexpr double pegSpacing = 200;
constexpr double margin = 10;
constexpr double baseHeight = 44;
constexpr double narrowestRing = 58;
constexpr double widestRing = 194;
/// A move is a lift, a journey and a drop. The lift and the drop each take this share of it.
constexpr double liftShare = 0.28;
constexpr int baseId = 100;
constexpr int firstPegId = 101;
constexpr int firstCaptionId = 120;
constexpr int hintId = 200;

class HanoiStage final : public Stage {
public:
    explicit HanoiStage(const HanoiPuzzle& puzzle)
        : puzzle_(puzzle), towers_(puzzle.towers()),
          ringHeight_(std::clamp(120.0 * towers_.pegs / std::max(towers_.rings, 1), 32.0, 46.0)),
          pegTop_(ringHeight_ + 30),
          floor_(pegTop_ + (std::max(towers_.rings, 3) + 0.9) * ringHeight_) {}

    Picture picture(const Moment& moment) const override {
        const double width = towers_.pegs * pegSpacing + 2 * margin;
        Picture picture{{width, floor_ + baseHeight}};
        auto& sprites = picture.sprites;
        for (int peg = 0; peg < towers_.pegs; ++peg)
            sprites.push_back({.id = firstPegId + peg,
                               .shape = pegShape,
                               .centre = {pegX(peg), (pegTop_ + floor_) / 2 + 5},
                               .size = {16, floor_ - pegTop_ + 10}});
        const double baseY = floor_ + baseHeight / 2;
        sprites.push_back({baseId, plankShape, {width / 2, baseY}, {width, baseHeight}});
        for (int peg = 0; peg < towers_.pegs; ++peg)
            sprites.push_back({firstCaptionId + peg,
                               captionShape,
                               {pegX(peg), baseY},
                               {60, baseHeight - 8},
                               std::to_string(peg + 1)});
        for (int ring = towers_.rings; ring >= 1; --ring)
            sprites.push_back(ringSprite(ring, moment));
        if (moment.hint && !moment.grip) {
            const Point from = above(fromPeg(*moment.hint));
            const Point to = above(toPeg(*moment.hint));
            sprites.push_back({hintId, arrowShape, mix(from, to, 0.5), to - from});
        }
        return picture;
    }

    /// Without the room for lifting a ring, and with thicker rings, which show from afar.
    Picture miniature(State state) const override {
        const double stretch = std::max(1.0, 5.0 / std::max(towers_.rings, 3));
        Picture small = Stage::miniature(state);
        std::erase_if(small.sprites,
                      [](const Sprite& sprite) { return sprite.shape == captionShape; });
        for (Sprite& sprite : small.sprites) {
            sprite.centre.y = (sprite.centre.y - pegTop_) * stretch;
            sprite.size.y *= stretch;
        }
        small.size.y = (small.size.y - pegTop_) * stretch;
        return small;
    }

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
                    .detour = {above(*peg), above(from)}};
        if (!gesture.grip->dragged) return {.moves = {move}, .headStart = liftShare};
        const Point overPeg{pegX(*peg), std::min(gesture.point.y, placeOf(state, ring, *peg).y)};
        return {.moves = {move}, .headStart = 1, .detouring = ring, .detour = {overPeg}};
    }

    Reaction edit(State state, const Gesture& gesture) const override {
        const auto peg = chosenPeg(gesture);
        if (!peg) return noPeg(gesture);
        if (!gesture.grip) return lift(state, *peg);
        return {.edited = withRingOn(state, gesture.grip->sprite, *peg)};
    }

    std::string howToPlay() const override {
        const std::string how = say("Stack the rings as in the goal. Click a peg to lift its top "
                                    "ring, then another to drop it.");
        const std::string restriction = sayRestriction(puzzle_.rule(), towers_.pegs);
        return restriction.empty() ? how : how + ' ' + restriction;
    }
    std::string howToEdit() const override {
        return say("Drag any ring to any peg, or type one list for each peg, top ring first.");
    }
    double secondsPerMove() const override { return 0.7; }

private:
    static double pegX(int peg) { return margin + (peg + 0.5) * pegSpacing; }

    Point above(int peg) const { return {pegX(peg), pegTop_ - ringHeight_ / 2 - 10}; }

    /// Where the ring rests, or would rest, on that peg.
    Point placeOf(State state, int ring, int peg) const {
        int below = 0;
        for (int larger = ring + 1; larger <= towers_.rings; ++larger)
            if (pegOf(state, larger) == peg) ++below;
        return {pegX(peg), floor_ - (below + 0.5) * ringHeight_};
    }

    Point travel(int ring, const Moment& moment) const {
        const int from = pegOf(moment.from, ring);
        const int to = pegOf(moment.to, ring);
        const Point start = placeOf(moment.from, ring, from);
        const double t = moment.fraction;
        if (from == to) return start;
        if (t < liftShare) return mix(start, above(from), ease(t / liftShare));
        if (t < 1 - liftShare)
            return mix(above(from), above(to), ease((t - liftShare) / (1 - 2 * liftShare)));
        return mix(placeOf(moment.to, ring, to), above(to), ease((1 - t) / liftShare));
    }

    /// At home means that it need never move again: it and every larger ring are in place.
    bool atHome(State state, int ring) const {
        for (int other = ring; other <= towers_.rings; ++other)
            if (pegOf(state, other) != pegOf(puzzle_.goal(), other)) return false;
        return true;
    }

    Sprite ringSprite(int ring, const Moment& moment) const {
        const int peg = pegOf(moment.to, ring);
        const double share = towers_.rings == 1 ? 0.5 : (ring - 1.0) / (towers_.rings - 1);
        Sprite sprite{
            .id = ring,
            .shape = ringShape,
            .centre = travel(ring, moment),
            .size = {narrowestRing + share * (widestRing - narrowestRing), ringHeight_ - 1},
            .label = std::to_string(ring),
            .spoken = say("Ring %1, on peg %2", ring, peg + 1),
            .tint = evenTint(ring - 1, towers_.rings),
            .home = !moment.editing && atHome(moment.from, ring) && atHome(moment.to, ring),
            .movable = true};
        const bool free = moment.editing || topRing(towers_, moment.to, peg) == ring;
        if (moment.grip && moment.grip->sprite == ring && free) {
            sprite.centre =
                moment.grip->dragged ? sprite.centre + *moment.grip->dragged : above(peg);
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
        const int nearest = static_cast<int>((gesture.point.x - margin) / pegSpacing);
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
    double ringHeight_;
    double pegTop_;
    double floor_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const HanoiPuzzle& puzzle) {
    return std::make_unique<HanoiStage>(puzzle);
}

} // namespace statewalk::hanoi
