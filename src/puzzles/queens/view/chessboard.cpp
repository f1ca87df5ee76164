#include "puzzles/queens/view/chessboard.h"

#include "puzzles/queens/view/shapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::queens {
namespace {

constexpr double side = 560;
constexpr double border = 28;
constexpr Point whole{side + 2 * border, side + 2 * border};

constexpr int frameId = 1;
constexpr int squaresId = 2;
constexpr int nextColumnId = 3;
constexpr int hintId = 4;
constexpr int firstClashId = 10;
constexpr int firstCaptionId = 100;
constexpr int firstMustGoId = 200;
constexpr int firstDotId = 300;
constexpr int firstQueenId = 1000;
constexpr int firstShadeId = 2000;
constexpr int firstTriedId = 4000;

int indexOf(Square square) {
    return square.column * mostQueens + square.row;
}

bool stands(State state, Square square) {
    return square.column < countPlaced(state) && withQueen(state, square) == state;
}

/// How far the queens that go have gone, and those that come have come. Where there are both,
/// they take turns, so that a step of backtracking reads as "take back, then try again".
struct Turnover {
    double gone = 0;
    double come = 0;

    explicit Turnover(const Moment& moment) : gone(moment.fraction), come(moment.fraction) {
        const int fewer = std::min(countPlaced(moment.from), countPlaced(moment.to));
        if (firstQueens(moment.from, fewer) == firstQueens(moment.to, fewer)) return;
        gone = std::min(1.0, 2 * moment.fraction);
        come = std::max(0.0, 2 * moment.fraction - 1);
    }

    /// From 0 to 1, for something that is there before, afterwards, or all along.
    [[nodiscard]] double presence(bool before, bool after) const {
        if (before == after) return before ? 1 : 0;
        return before ? 1 - gone : come;
    }
};

} // namespace

Chessboard::Chessboard(int size) : size_(size), cell_(side / size) {}

Point Chessboard::centreOf(Square square) const {
    return {border + (square.column + 0.5) * cell_, border + (square.row + 0.5) * cell_};
}

std::optional<Square> Chessboard::squareAt(Point point) const {
    const double column = std::floor((point.x - border) / cell_);
    const double row = std::floor((point.y - border) / cell_);
    if (std::min(column, row) < 0 || std::max(column, row) >= size_) return {};
    return Square{static_cast<int>(column), static_cast<int>(row)};
}

int Chessboard::queenId(Square square) {
    return firstQueenId + indexOf(square);
}

Square Chessboard::squareOf(const Grip& grip) {
    const int index = grip.sprite - firstQueenId;
    return {index / mostQueens, index % mostQueens};
}

Picture Chessboard::picture(const Moment& moment) const {
    Picture picture{whole};
    addFrame(picture);
    addShades(picture, moment);
    for (const Square square : queensOf(moment.to))
        if (square.column >= countPlaced(moment.wayBackTo.value_or(moment.to)))
            picture.sprites.push_back(
                {firstMustGoId + square.column, mustGoShape, centreOf(square), {cell_, cell_}});
    for (const Reached& tried : moment.ripples) {
        if (tried.role != Role::CutOff || countPlaced(tried.state) == 0) continue;
        const Square square = queensOf(tried.state).back();
        picture.sprites.push_back({.id = firstTriedId + indexOf(square),
                                   .shape = triedShape,
                                   .centre = centreOf(square),
                                   .size = Point{cell_, cell_} * 0.4,
                                   .role = Role::CutOff});
    }
    addNextQueen(picture, moment);
    addQueens(picture, moment);
    return picture;
}

Picture Chessboard::miniature(State state) const {
    Picture small{{side, side}, {squares()}};
    for (const Square square : queensOf(state)) {
        Sprite& queen = small.sprites.emplace_back(queenOn(square));
        queen.size = queen.size * 1.25; // so that it shows from afar
    }
    for (Sprite& sprite : small.sprites)
        sprite.centre = sprite.centre - Point{border, border};
    return small;
}

Sprite Chessboard::squares() const {
    return {.id = squaresId,
            .shape = chessboardShape,
            .centre = whole * 0.5,
            .size = {side, side},
            .tint = 1.0 / size_};
}

Sprite Chessboard::queenOn(Square square) const {
    return {.id = queenId(square),
            .shape = queenShape,
            .centre = centreOf(square),
            .size = {cell_, cell_},
            .spoken = say("Queen in column %1, on row %2", square.column + 1, square.row + 1),
            .tint = evenTint(square.column, size_)};
}

void Chessboard::addFrame(Picture& picture) const {
    picture.sprites = {{frameId, plankShape, whole * 0.5, whole}, squares()};
    const Point box{border, std::min(border, cell_) * 0.85};
    for (int line = 0; line < size_; ++line) {
        const Point centre = centreOf({line, line});
        const std::string number = std::to_string(line + 1);
        const int id = firstCaptionId + 2 * line;
        picture.sprites.push_back({id, captionShape, {border / 2, centre.y}, box, number});
        picture.sprites.push_back({id + 1, captionShape, {centre.x, border / 2}, box, number});
    }
}

void Chessboard::addShades(Picture& picture, const Moment& moment) const {
    const Turnover turnover(moment);
    const auto attacked = [](State state, Square square) {
        // Only the empty columns matter, and a full board should not be all in the shade.
        return square.column >= countPlaced(state) && !attackersOf(state, square).empty();
    };
    for (int column = 0; column < size_; ++column)
        for (int row = 0; row < size_; ++row) {
            const Square square{column, row};
            const double depth =
                turnover.presence(attacked(moment.from, square), attacked(moment.to, square));
            if (depth > 0)
                picture.sprites.push_back({.id = firstShadeId + indexOf(square),
                                           .shape = attackedShape,
                                           .centre = centreOf(square),
                                           .size = {cell_, cell_},
                                           .opacity = depth});
        }
}

void Chessboard::addQueens(Picture& picture, const Moment& moment) const {
    const Turnover turnover(moment);
    std::vector<Square> queens = queensOf(moment.from);
    for (const Square square : queensOf(moment.to))
        if (!stands(moment.from, square)) queens.push_back(square);

    for (const Square square : queens) {
        const double presence =
            turnover.presence(stands(moment.from, square), stands(moment.to, square));
        if (presence <= 0) continue;
        Sprite queen = queenOn(square);
        queen.centre.y -= (1 - presence * presence) * std::clamp(cell_, 45.0, 70.0); // it falls
        queen.opacity = std::min(1.0, 2 * presence);
        queen.movable = true;
        queen.home = !moment.editing && moment.from == moment.to && countPlaced(moment.to) == size_;
        if (moment.grip && moment.grip->sprite == queen.id) {
            queen.centre = queen.centre + moment.grip->dragged.value_or(Point{});
            queen.raised = true;
        }
        picture.sprites.push_back(queen);
    }
}

/// The column whose turn it is, and in it the hint, or the queen in the hand with its clashes.
void Chessboard::addNextQueen(Picture& picture, const Moment& moment) const {
    const State state = moment.fraction < 0.5 ? moment.from : moment.to;
    const int column = countPlaced(state);
    if (column == size_) return;
    const bool searching = moment.heuristic.has_value();
    bool deadEnd = searching && !moment.onPaper;
    for (int row = 0; row < size_ && deadEnd; ++row)
        deadEnd = !attackersOf(state, {column, row}).empty();
    auto& sprites = picture.sprites;
    sprites.push_back({.id = nextColumnId,
                       .shape = deadEnd ? deadEndShape : chessboardShape,
                       .centre = {centreOf({column, 0}).x, whole.y / 2},
                       .size = {cell_, side}});
    const bool invites = moment.from == moment.to && !moment.onPaper && !searching;
    for (int row = 0; row < size_ && invites; ++row)
        if (attackersOf(moment.to, {column, row}).empty())
            sprites.push_back(
                {firstDotId + row, safeShape, centreOf({column, row}), Point{cell_, cell_} * 0.26});

    if (moment.grip && squareOf(*moment.grip).column == column) {
        const Square square = squareOf(*moment.grip);
        for (int id = firstClashId; const Square attacker : attackersOf(moment.to, square)) {
            const Point from = centreOf(attacker);
            const Point to = centreOf(square);
            sprites.push_back({id++, clashShape, mix(from, to, 0.5), to - from});
        }
        Sprite held = queenOn(square);
        held.raised = true;
        held.opacity = 0.75;
        sprites.push_back(held);
    } else if (moment.hint) {
        const Point along{column * 2 < size_ ? -64.0 : 64.0, 0};
        const Point tip = centreOf({column, *moment.hint});
        sprites.push_back({.id = hintId,
                           .shape = arrowShape,
                           .centre = tip - along * 0.5,
                           .size = along,
                           .raised = true});
    }
}

} // namespace statewalk::queens
