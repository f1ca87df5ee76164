#include "puzzles/queens/view/queens_stage.h"

#include "puzzles/queens/view/chessboard.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::queens {
namespace {

class QueensStage final : public Stage {
public:
    explicit QueensStage(const QueensPuzzle& puzzle) : puzzle_(puzzle), board_(puzzle.size()) {}

    Picture picture(const Moment& moment) const override { return board_.picture(moment); }
    Picture miniature(State state) const override { return board_.miniature(state); }

    Reaction play(State state, const Gesture& gesture) const override {
        switch (gesture.kind) {
        case Gesture::Kind::Click: return click(state, gesture.point);
        case Gesture::Kind::Drop: return drop(state, gesture);
        case Gesture::Kind::Arrow: return steer(state, gesture);
        case Gesture::Kind::Digit: return place(state, gesture.digit - 1);
        case Gesture::Kind::Stroke: break;
        }
        return {};
    }

    Reaction edit(State state, const Gesture& gesture) const override {
        Reaction played = play(state, gesture);
        if (played.moves.empty()) return played;
        const State before = played.edited.value_or(state);
        return {.edited = withQueen(before, {countPlaced(before), played.moves.front()})};
    }

    std::optional<FeaturedSearch> showpiece() const override {
        return FeaturedSearch{"dfs", say("See it backtrack")};
    }
    bool scoresEveryTry() const override { return true; }
    std::string howToPlay() const override {
        return say("Click a dot to place the next queen. Squares under attack turn grey. "
                   "Click a queen to take it back.");
    }
    std::string howToEdit() const override {
        return say("Click to place the first few queens, or type their rows from left to right.");
    }
    double secondsPerMove() const override { return 0.45; }

private:
    static Grip holding(Square square) { return {Chessboard::queenId(square)}; }

    /// A queen that is refused stays in the hand, over its square, so that its clashes show.
    Reaction place(State state, int row) const {
        if (puzzle_.tryMove(state, row)) return {.moves = {row}};
        if (row >= puzzle_.size())
            return {.refusal = say("Press a row's number, from 1 to %1.", puzzle_.size())};
        Reaction refused{.refusal = puzzle_.whyIllegal(state, row)};
        if (!puzzle_.isGoal(state)) refused.grip = holding({countPlaced(state), row});
        return refused;
    }

    Reaction click(State state, Point point) const {
        const auto square = board_.squareAt(point);
        if (!square) return {};
        const int next = countPlaced(state);
        if (square->column == next) return place(state, square->row);
        if (square->column > next)
            return {.refusal =
                        say("Place the queens from left to right. Column %1 is next.", next + 1)};
        if (queensOf(state)[square->column] == *square)
            return {.edited = firstQueens(state, square->column)};
        return {.refusal = say("Column %1 has its queen already. Click that queen to take it back.",
                               square->column + 1)};
    }

    /// A queen that is dragged along its column is placed anew; dragged elsewhere, it is lifted.
    Reaction drop(State state, const Gesture& gesture) const {
        if (!gesture.grip) return {};
        const Square from = Chessboard::squareOf(*gesture.grip);
        const auto to = board_.squareAt(gesture.point);
        if (to == from || from.column >= countPlaced(state)) return {};
        const State before = firstQueens(state, from.column);
        if (!to || to->column != from.column) return {.edited = before};
        if (!puzzle_.tryMove(before, to->row))
            return {.refusal = puzzle_.whyIllegal(before, to->row)};
        return {.moves = {to->row}, .headStart = 1, .edited = before};
    }

    /// Up and Down carry a queen along the next column, Right places it, and Left takes one back.
    Reaction steer(State state, const Gesture& gesture) const {
        const int column = countPlaced(state);
        if (gesture.point.x < 0) {
            if (column == 0) return {.refusal = say("There is no queen to take back.")};
            return {.edited = firstQueens(state, column - 1),
                    .grip = holding(queensOf(state).back())};
        }
        if (puzzle_.isGoal(state)) return place(state, 0);
        int row = gesture.point.y < 0 ? puzzle_.size() - 1 : 0;
        if (gesture.grip) {
            row = Chessboard::squareOf(*gesture.grip).row + static_cast<int>(gesture.point.y);
            if (gesture.point.x > 0) return place(state, row);
        }
        row = std::clamp(row, 0, puzzle_.size() - 1);
        return {.grip = holding({column, row}),
                .whatNext = puzzle_.tryMove(state, row)
                                ? say("Row %1 is safe. The Right arrow places the queen.", row + 1)
                                : puzzle_.whyIllegal(state, row)};
    }

    QueensPuzzle puzzle_;
    Chessboard board_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const QueensPuzzle& puzzle) {
    return std::make_unique<QueensStage>(puzzle);
}

} // namespace statewalk::queens
