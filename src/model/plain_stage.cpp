#include "model/plain_stage.h"

#include "text/message.h"

#include <algorithm>

namespace statewalk {
namespace {

class PlainStage final : public Stage {
public:
    explicit PlainStage(PuzzlePtr puzzle) : puzzle_(std::move(puzzle)) {}

    /// In a move, the old state fades out and then the new one fades in.
    [[nodiscard]] Picture picture(const Moment& moment) const override {
        const State state = moment.fraction < 0.5 ? moment.from : moment.to;
        const std::vector<Step> steps =
            moment.editing || moment.onPaper ? std::vector<Step>() : puzzle_->stepsFrom(state);
        const int rows = std::max(2, (static_cast<int>(steps.size()) + columns - 1) / columns);
        Picture picture{{width, cardHeight + (moment.onPaper ? 0 : rows * rowHeight + gap)}};
        std::string text = puzzle_->textPicture(state);
        text.erase(text.find_last_not_of('\n') + 1);
        picture.sprites.push_back({.shape = cardShape,
                                   .centre = {width / 2, cardHeight / 2},
                                   .size = {width - gap, cardHeight - gap},
                                   .label = text,
                                   .spoken = puzzle_->writeState(state),
                                   .home = puzzle_->isGoal(state),
                                   .opacity = std::abs(1 - 2 * moment.fraction)});
        for (int index = 0; const Step& step : steps) {
            std::string title = puzzle_->describeMove(state, step.move);
            if (!puzzle_->costsAreEqual()) title = say("%1 (cost %2)", title, step.cost);
            const std::string label = index < 9 ? say("%1. %2", index + 1, title) : title;
            picture.sprites.push_back({.id = index + 1,
                                       .shape = buttonShape,
                                       .centre = centreOfButton(index),
                                       .size = buttonSize,
                                       .label = label,
                                       .spoken = label,
                                       .raised = moment.hint == step.move});
            ++index;
        }
        return picture;
    }

    [[nodiscard]] Picture miniature(State state) const override {
        constexpr Point size{130, 64};
        return {size,
                {{.shape = cardShape,
                  .centre = size * 0.5,
                  .size = size,
                  .label = puzzle_->writeState(state)}}};
    }

    [[nodiscard]] Reaction play(State state, const Gesture& gesture) const override {
        for (int index = 0; const Step& step : puzzle_->stepsFrom(state))
            if (chooses(gesture, index++)) return {.moves = {step.move}};
        return {.whatNext = howToPlay()};
    }

    [[nodiscard]] Reaction edit(State /*state*/, const Gesture& /*gesture*/) const override {
        return {.whatNext = howToEdit()};
    }

    [[nodiscard]] std::string howToPlay() const override {
        return say("Click a move, or press its number.");
    }
    [[nodiscard]] std::string howToEdit() const override {
        return say("Type a state in the box under its picture.");
    }
    [[nodiscard]] double secondsPerMove() const override { return 0.6; }

private:
    static constexpr int columns = 3;
    static constexpr double width = 660;
    static constexpr double cardHeight = 240;
    static constexpr double rowHeight = 68;
    static constexpr double gap = 12;
    static constexpr Point buttonSize{width / columns - gap, rowHeight - gap};

    static Point centreOfButton(int index) {
        const auto [row, column] = std::div(index, columns);
        return {(column + 0.5) * width / columns, cardHeight + (row + 0.5) * rowHeight};
    }

    static bool chooses(const Gesture& gesture, int index) {
        if (gesture.kind == Gesture::Kind::Digit) return gesture.digit == index + 1;
        const Point offset = gesture.point - centreOfButton(index);
        return gesture.kind == Gesture::Kind::Click && std::abs(offset.x) <= buttonSize.x / 2 &&
               std::abs(offset.y) <= buttonSize.y / 2;
    }

    PuzzlePtr puzzle_;
};

} // namespace

std::unique_ptr<Stage> makePlainStage(PuzzlePtr puzzle) {
    return std::make_unique<PlainStage>(std::move(puzzle));
}

} // namespace statewalk
