#pragma once

#include "model/picture.h"
#include "model/state.h"

#include <optional>

namespace statewalk {

/// A sprite in the pupil's hand.
struct Grip {
    int sprite = 0;
    std::optional<Point> dragged; ///< how far; empty when it was only picked up
};

/// Everything that decides what the board shows.
struct Moment {
    State from;
    State to;
    double fraction = 0;
    std::optional<Grip> grip;
    std::optional<Move> hint;
    bool editing = false;

    static Moment still(State state) { return {.from = state, .to = state}; }
};

/// Something the pupil does to the board.
struct Gesture {
    enum class Kind { Click, Drop, Arrow, Digit };

    Kind kind = Kind::Click;
    Point point; ///< where it was clicked or dropped; the way an arrow key points
    int digit = 0;
    std::optional<Grip> grip; ///< what was in the hand already
};

/// What a gesture means.
struct Reaction {
    std::vector<Move> moves;
    double headStart = 0;        ///< how much of these moves the hand has already made
    std::optional<State> edited; ///< in the editor, which needs no legal moves
    std::optional<Grip> grip;    ///< what is in the hand now
    std::string refusal;
    std::string whatNext;         ///< where the gesture is only half of a move
    std::optional<int> detouring; ///< a sprite that visits `detour` on the way to its place
    std::vector<Point> detour;
};

/// How a puzzle looks in the window, and what clicks and keys mean there.
class Stage {
public:
    virtual ~Stage() = default;

    [[nodiscard]] virtual Picture picture(const Moment& moment) const = 0;
    /// For a node of a search tree.
    [[nodiscard]] virtual Picture miniature(State state) const {
        Picture small = picture(Moment::still(state));
        for (Sprite& sprite : small.sprites)
            sprite.home = false;
        return small;
    }
    [[nodiscard]] virtual Reaction play(State state, const Gesture& gesture) const = 0;
    [[nodiscard]] virtual Reaction edit(State state, const Gesture& gesture) const = 0;

    [[nodiscard]] virtual std::string howToPlay() const = 0;
    [[nodiscard]] virtual std::string howToEdit() const = 0;
    [[nodiscard]] virtual double secondsPerMove() const = 0;
};

} // namespace statewalk
