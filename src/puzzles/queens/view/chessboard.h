#pragma once

#include "model/stage.h"
#include "puzzles/queens/placement.h"

namespace statewalk::queens {

/// Lays out the squares and the queens for the window's picture.
class Chessboard {
public:
    explicit Chessboard(int size);

    [[nodiscard]] Picture picture(const Moment& moment) const;
    [[nodiscard]] Picture miniature(State state) const;

    [[nodiscard]] Point centreOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(Point point) const;

    /// The id of a queen's sprite. It depends only on the square that the queen stands on or is
    /// held over.
    static int queenId(Square square);
    static Square squareOf(const Grip& grip);

private:
    void addFrame(Picture& picture) const;
    void addShades(Picture& picture, const Moment& moment) const;
    void addQueens(Picture& picture, const Moment& moment) const;
    void addNextQueen(Picture& picture, const Moment& moment) const;
    [[nodiscard]] Sprite squares() const;
    [[nodiscard]] Sprite queenOn(Square square) const;

    int size_;
    double cell_;
};

} // namespace statewalk::queens
