#pragma once

#include "puzzles/custom/view/illustrator.h"

namespace statewalk::custom {

/// A move that can be made, and what it has to do with the shapes of the state.
struct Choice {
    Step step;
    std::shared_ptr<const Drawing> after;
    std::vector<std::string> words; ///< of its name: "put", "a" and "2" for put(a,2)

    [[nodiscard]] bool changes(const Shape& shape) const;
    /// A shape also stands for a move that mentions its name, as a peg does.
    [[nodiscard]] bool involves(const Shape& shape) const;
    /// The shape as the move leaves it, if the move carries it somewhere else. Otherwise null.
    [[nodiscard]] const Shape* destinationOf(const Shape& shape) const;
    /// Whether the move also carries a fellow traveller of the shape, without naming the shape.
    [[nodiscard]] bool takesOthersAlong(const Shape& shape, const Drawing& drawing) const;
};

using Choices = std::vector<Choice>;

Choice choiceOf(const Step& step, const std::string& name, const Illustrator& illustrator);
Choices involving(Choices choices, const Shape& shape);

/// The frontmost shape at the point that one of the moves involves. It may be null.
const Shape* shapeAt(Point point, double slack, const Drawing& drawing, const Choices& choices);

/// The move that a pupil means by pointing first at `held`, and then at where it should go or at
/// another shape. It is empty if no move fits, or if several fit equally well.
std::optional<Move> moveMeant(const Shape& held, Point point, double slack, const Drawing& drawing,
                              const Choices& choices);

} // namespace statewalk::custom
