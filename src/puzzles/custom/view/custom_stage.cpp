#include "puzzles/custom/view/custom_stage.h"

#include "puzzles/custom/view/choices.h"
#include "puzzles/custom/view/hint.h"
#include "puzzles/custom/view/lens.h"
#include "puzzles/custom/view/miniature.h"
#include "puzzles/custom/view/picture_layout.h"
#include "puzzles/custom/view/tween.h"
#include "text/message.h"

namespace statewalk::custom {
namespace {

// The buttons have the ids from 1 to 18.
enum StageId { CaptionId = 19, NoticeId, FirstDestinationId };

Sprite textSprite(int id, const Area& area, const std::string& text, double type) {
    return {.id = id,
            .shape = passageShape,
            .centre = area.corner + area.size * 0.5,
            .size = area.size,
            .label = text,
            .spoken = text,
            .tint = type};
}

/// A grip's place is free here, so it holds the page of buttons that is on show.
int pageOf(const std::optional<Grip>& grip) {
    return grip && grip->at ? static_cast<int>(grip->at->x) : 0;
}

std::vector<Step> stepsOf(const Choices& choices) {
    std::vector<Step> steps;
    std::ranges::transform(choices, std::back_inserter(steps), &Choice::step);
    return steps;
}

class CustomStage final : public Stage {
public:
    CustomStage(PuzzlePtr puzzle, std::shared_ptr<const Illustrator> illustrator, std::string rule)
        : puzzle_(std::move(puzzle)), illustrator_(std::move(illustrator)), rule_(std::move(rule)) {
    }

    [[nodiscard]] Picture picture(const Moment& moment) const override {
        const bool onBoard = moment.pane && !moment.onPaper;
        const bool playable = onBoard && !moment.editing;
        if (moment.pane && onBoard) pane_ = *moment.pane;
        const PictureLayout layout =
            onBoard ? boardLayout() : PictureLayout::onPaper(*illustrator_);
        const State state = moment.fraction < 0.5 ? moment.from : moment.to;
        const auto from = illustrator_->drawingOf(moment.from);
        const auto to = illustrator_->drawingOf(moment.to);
        const Area before = illustrator_->frameOf(*from, onBoard);
        const Area after = illustrator_->frameOf(*to, onBoard);
        const Lens lens({mix(before.corner, after.corner, moment.fraction),
                         mix(before.size, after.size, moment.fraction)},
                        layout.drawing, largestScale(*illustrator_));
        const Drawing shown = tween(*from, *to, moment.fraction, before.corner.y);

        Picture picture{farCorner(layout.caption) +
                        Point{0, 8 + (playable ? layout.buttons.height() : 0)}};
        for (const Shape& shape : shown)
            picture.sprites.push_back(lens.spriteOf(shape));
        const std::string text = puzzle_->writeState(state);
        if (shown.empty()) picture.sprites.push_back(standIn(text, layout.drawing.size));
        picture.sprites.push_back(textSprite(CaptionId, layout.caption, text, layout.captionType));
        if (!illustrator_->usesDraw() && onBoard) markChanges(picture, moment, shown, lens);
        if (playable) offerMoves(picture, moment, state, shown, lens);
        return picture;
    }

    [[nodiscard]] Picture miniature(State state) const override {
        return miniatureOf(*illustrator_, state, puzzle_->writeState(state));
    }

    [[nodiscard]] Reaction play(State state, const Gesture& gesture) const override {
        const auto drawing = illustrator_->drawingOf(state);
        const Choices all = choicesAt(state);
        const Shape* held = gesture.grip ? shapeWithId(*drawing, gesture.grip->sprite) : nullptr;
        const Choices offered = held ? involving(all, *held) : all;
        const PictureLayout layout = boardLayout();
        if (const auto press =
                layout.buttons.pressed(gesture, stepsOf(offered), pageOf(gesture.grip))) {
            if (press->move) return {.moves = {*press->move}};
            return {.grip = Grip{.sprite = held ? held->id : 0, .at = Point{press->page * 1.0, 0}}};
        }
        const bool isDrop = gesture.kind == Gesture::Kind::Drop;
        if (gesture.kind != Gesture::Kind::Click && !isDrop) return {.whatNext = howToPlay()};

        const Lens lens(illustrator_->frameOf(*drawing, true), layout.drawing,
                        largestScale(*illustrator_));
        const Point point = lens.inDrawing(gesture.point);
        const double slack = gesture.slack / lens.scale();
        if (held) {
            if (const auto move = moveMeant(*held, point, slack, *drawing, offered)) {
                const bool carried = isDrop && canBeCarried(*held, offered);
                return {.moves = {*move}, .headStart = carried ? 0.8 : 0};
            }
            if (isDrop) return {.grip = Grip{held->id}, .whatNext = howToChoose()};
        }
        const Shape* clicked = shapeAt(point, slack, *drawing, all);
        if (!clicked && isOnAPiece(point, *drawing))
            return {.refusal = withRule(say("That one takes part in no move from here."))};
        if (!clicked) return {.whatNext = howToPlay()};
        const Choices its = involving(all, *clicked);
        const bool mustConfirm =
            its.size() == 1 && its.front().takesOthersAlong(*clicked, *drawing);
        // A second click that fits no move must not make some other move.
        if (its.size() == 1 && (mustConfirm ? clicked == held : !held))
            return {.moves = {its.front().step.move}};
        if (clicked == held) return {};
        if (mustConfirm)
            return {
                .grip = Grip{clicked->id},
                .whatNext = say(
                    "The outlined ones go together, in the move %1. Click one of them to make it.",
                    puzzle_->writeMove(its.front().step.move))};
        return {.grip = Grip{clicked->id}, .whatNext = howToChoose()};
    }

    [[nodiscard]] Reaction edit(State /*state*/, const Gesture& /*gesture*/) const override {
        return {.whatNext = howToEdit()};
    }

    /// Only a picture for a pane has buttons, so it must be drawn again once there is one.
    [[nodiscard]] bool fillsPane() const override { return true; }
    [[nodiscard]] std::string howToPlay() const override {
        const std::string how = say("Click the picture or a move, or press the move's number.");
        return rule_.empty() ? how : rule_ + ' ' + how;
    }
    [[nodiscard]] std::string howToEdit() const override {
        return say("Type a state in the box under its picture.");
    }
    [[nodiscard]] double secondsPerMove() const override {
        const auto drawing = illustrator_->drawingOf(puzzle_->start());
        const auto travels = [](const Shape& shape) { return !shape.leader.empty(); };
        return std::ranges::any_of(*drawing, travels) ? 1.5 : 0.7;
    }

private:
    static std::string howToChoose() {
        return say("Now click where it should go or what goes with it, or choose a move below.");
    }

    static bool canBeCarried(const Shape& shape, const Choices& choices) {
        return std::ranges::any_of(choices,
                                   [&](const Choice& one) { return one.destinationOf(shape); });
    }

    [[nodiscard]] std::string withRule(const std::string& sentence) const {
        return rule_.empty() ? sentence : sentence + ' ' + rule_;
    }

    [[nodiscard]] bool isOnAPiece(Point point, const Drawing& drawing) const {
        return std::ranges::any_of(drawing, [&](const Shape& shape) {
            return shape.form != Form::Tray && illustrator_->isPiece(shape) &&
                   holds(shape.area(), point);
        });
    }

    [[nodiscard]] PictureLayout boardLayout() const {
        return PictureLayout::inPane(pane_, *illustrator_, !puzzle_->costsAreEqual());
    }

    [[nodiscard]] Choices choicesAt(State state) const {
        Choices choices;
        for (const Step& step : puzzle_->stepsFrom(state))
            choices.push_back(choiceOf(step, puzzle_->writeMove(step.move), *illustrator_));
        return choices;
    }

    /// Outlines what this move changes or, at rest, what the last one changed.
    void markChanges(Picture& picture, const Moment& moment, const Drawing& shown,
                     const Lens& lens) const {
        const bool atRest = moment.from == moment.to;
        if (atRest && (!moment.route || moment.movesWalked == 0 || moment.hint || moment.grip))
            return;
        const auto before = illustrator_->drawingOf(
            atRest ? moment.route->stateAfter(moment.movesWalked - 1) : moment.from);
        const Choice undoing{.after = before};
        for (const Shape& shape : shown)
            if (shape.form == Form::Box && shape.colour != Colour::Hollow && shape.opacity == 1 &&
                !shape.label.empty() && undoing.changes(shape))
                picture.sprites.push_back(lens.outlineOf(shape, Outlined::Changed, shape.id + 1));
    }

    /// The picture's first sprites are those of `shown`.
    void offerMoves(Picture& picture, const Moment& moment, State state, const Drawing& shown,
                    const Lens& lens) const {
        Choices choices = choicesAt(state);
        if (moment.from == moment.to)
            for (std::size_t index = 0; index < shown.size(); ++index)
                picture.sprites[index].movable = canBeCarried(shown[index], choices);
        const Grip grip = moment.grip.value_or(Grip());
        if (const Shape* held = shapeWithId(shown, grip.sprite)) {
            choices = involving(std::move(choices), *held);
            Sprite& sprite = picture.sprites[held - shown.data()];
            sprite.centre = sprite.centre + grip.dragged.value_or(Point());
            sprite.raised = grip.dragged.has_value();
            if (!sprite.raised)
                picture.sprites.push_back(lens.outlineOf(*held, Outlined::Held, held->id + 1));
            if (choices.size() == 1 && choices.front().takesOthersAlong(*held, shown))
                for (const Shape& other : shown)
                    if (&other != held && !other.leader.empty() && choices.front().changes(other))
                        picture.sprites.push_back(
                            lens.outlineOf(other, Outlined::Held, other.id + 1));
            for (int id = FirstDestinationId; const Choice& choice : choices)
                if (const Shape* there = choice.destinationOf(*held); there && id < firstShapeId)
                    picture.sprites.push_back(lens.outlineOf(*there, Outlined::Destination, id++));
        }
        for (const Choice& choice : choices)
            if (choice.step.move == moment.hint) showHint(picture, choice, shown, lens);
        const PictureLayout layout = boardLayout();
        std::ranges::move(
            layout.buttons.sprites(*puzzle_, stepsOf(choices), pageOf(moment.grip), moment.hint),
            std::back_inserter(picture.sprites));
        if (choices.empty() && !puzzle_->isGoal(state))
            picture.sprites.push_back(
                textSprite(NoticeId, {{0, farCorner(layout.caption).y + 8}, {picture.size.x, 50}},
                           puzzle_->isReady(state) ? say("No move is possible from here.")
                                                   : say("Prolog is working out the moves."),
                           layout.captionType));
    }

    PuzzlePtr puzzle_;
    std::shared_ptr<const Illustrator> illustrator_;
    std::string rule_;
    /// A gesture does not say how large the pane is. It is made on the picture that was last shown.
    mutable Point pane_{800, 600};
};

} // namespace

std::unique_ptr<Stage> makeCustomStage(PuzzlePtr puzzle,
                                       std::shared_ptr<const Illustrator> illustrator,
                                       std::string rule) {
    return std::make_unique<CustomStage>(std::move(puzzle), std::move(illustrator),
                                         std::move(rule));
}

} // namespace statewalk::custom
