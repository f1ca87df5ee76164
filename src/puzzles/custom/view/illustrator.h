#pragma once

#include "puzzles/custom/reachable.h"
#include "puzzles/custom/view/term_layout.h"

namespace statewalk::custom {

/// Draws the states of one puzzle, with its draw/2 or else from their terms. Any thread may use it.
class Illustrator {
public:
    /// Looks at some of the states, to find out how much room they need. It waits for the engine,
    /// and throws InputError.
    Illustrator(std::shared_ptr<Rules> rules, const Reachable& known, std::span<const State> goals);

    /// It is empty while the engine is still being asked, and for a state that cannot be drawn.
    [[nodiscard]] std::shared_ptr<const Drawing> drawingOf(State state) const;
    [[nodiscard]] bool usesDraw() const { return rules_->program().defines("draw", 2); }

    /// The room that the drawings need.
    [[nodiscard]] const Area& frame() const { return frame_; }
    /// The same, with room for shapes to hop.
    [[nodiscard]] const Area& frameForMoves() const { return frameForMoves_; }
    /// The part of the frame in which states differ.
    [[nodiscard]] const Area& closeUp() const { return closeUp_; }
    /// What to show of one drawing. That of draw/2 keeps its place in the frame. That of a term is
    /// shown by itself, because other terms may be much larger.
    [[nodiscard]] Area frameOf(const Drawing& drawing, bool forMoves) const;

    /// Whether the shape differs from state to state, unlike scenery.
    [[nodiscard]] bool isPiece(const Shape& shape) const { return pieces_.contains(shape.id); }
    /// The side of a square that is as large as a usual piece.
    [[nodiscard]] double pieceSize() const { return pieceSize_; }
    [[nodiscard]] std::size_t longestState() const { return longestState_; }

    [[nodiscard]] std::size_t mostMoves() const { return mostMoves_; }
    [[nodiscard]] std::size_t longestMoveName() const { return longestMoveName_; }

private:
    void measure();

    std::shared_ptr<Rules> rules_;
    std::vector<State> samples_;
    TermLayout layout_;
    Area frame_;
    Area frameForMoves_;
    Area closeUp_;
    double headroom_ = 0;
    std::set<int> pieces_;
    double pieceSize_ = 1;
    std::size_t longestState_ = 0;
    std::size_t mostMoves_ = 0;
    std::size_t longestMoveName_ = 0;

    mutable std::mutex mutex_;
    mutable std::unordered_map<State, std::shared_ptr<const Drawing>> drawings_;
};

} // namespace statewalk::custom
