#pragma once

#include "model/state.h"

#include <string>
#include <vector>

namespace statewalk {

/// What a puzzle says about itself to a pupil, in the window, in lessons and on worksheets.
class Explanations {
public:
    virtual ~Explanations() = default;

    /// The order in which successors are produced, such as "left, up, right, down".
    [[nodiscard]] virtual std::string successorOrder() const = 0;
    [[nodiscard]] virtual std::string whyIllegal(State state, Move move) const = 0;
    /// How to read a written move, in one short sentence.
    [[nodiscard]] virtual std::string explainMoves() const = 0;
    /// A legal move as an instruction, such as "Slide 8 left".
    [[nodiscard]] virtual std::string describeMove(State before, Move move) const = 0;
    /// The goal in a sentence. Empty if a picture of the goal should be shown instead.
    [[nodiscard]] virtual std::string goalInWords() const = 0;
    /// The rule that generates every move, in a few short sentences.
    [[nodiscard]] virtual std::vector<std::string> ruleInWords() const { return {explainMoves()}; }
    /// The same rule as its author wrote it, for a puzzle that is written in Prolog.
    [[nodiscard]] virtual std::string ruleAsCode() const { return {}; }
    /// What was understood of the puzzle's map, so that the user notices a misread file. Empty for
    /// a puzzle that has no map.
    [[nodiscard]] virtual std::string summary() const { return {}; }
};

} // namespace statewalk
