#pragma once

#include "model/stage.h"

namespace statewalk::custom {

/// The buttons under the picture, one for each move, with digits as their keys. Moves that lack
/// room are spread over pages. The last button turns the page, and so do the arrow keys.
class MoveButtons {
public:
    /// The most that any state asks of the buttons.
    struct Needs {
        std::size_t moves = 0;
        std::size_t letters = 0; ///< of a move's name
        bool costs = false;
    };

    /// It keeps room for what any state needs, so that the picture never changes size.
    MoveButtons(Point room, const Needs& needs);

    [[nodiscard]] double height() const { return rows_ * pitch_.y; }
    void placeAt(double top) { top_ = top; }

    [[nodiscard]] std::vector<Sprite> sprites(const Puzzle& puzzle, const std::vector<Step>& steps,
                                              int page, std::optional<Move> hint) const;
    /// The move whose button was pressed, or else the page to turn to.
    struct Press {
        std::optional<Move> move;
        int page = 0;
    };
    [[nodiscard]] std::optional<Press> pressed(const Gesture& gesture,
                                               const std::vector<Step>& steps, int page) const;

private:
    struct Button {
        std::optional<int> move; ///< its place among the steps; empty for "More moves"
        int key = 0;             ///< 0 if it has none on this page
        Area place;
    };

    [[nodiscard]] std::vector<Button> buttonsOn(int page, int moves) const;
    [[nodiscard]] int capacity() const;
    [[nodiscard]] int movesOnAPage(int moves) const;
    [[nodiscard]] Area placeOf(int slot, int used) const;

    double width_;
    double top_ = 0;
    Point pitch_;
    int columns_ = 1;
    int rows_ = 1;
};

} // namespace statewalk::custom
