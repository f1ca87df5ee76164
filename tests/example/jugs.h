#pragma once

// The worked example of docs/architecture.md: a whole puzzle in one file.

#include "model/puzzle_kind.h"

#include <algorithm>
#include <array>

namespace statewalk::jugs {

/// Measure 4 litres with a tap, a jug that holds 3 litres and a jug that holds 5.
class JugsPuzzle final : public Puzzle {
public:
    explicit JugsPuzzle(State start = {}) : start_(start) {}

    State start() const override { return start_; }
    bool isGoal(State state) const override { return state.high == 4; }

    // A state is two numbers: `low` is the water in the small jug, and `high` that in the big one.
    void successors(State state, std::vector<Step>& steps) const override {
        const auto [small, big] = state;
        const auto intoBig = std::min(small, 5 - big);
        const auto intoSmall = std::min(big, 3 - small);
        const std::array<State, 6> results{{{3, big},
                                            {small, 5},
                                            {0, big},
                                            {small, 0},
                                            {small - intoBig, big + intoBig},
                                            {small + intoSmall, big - intoSmall}}};
        steps.clear();
        for (Move move = 0; move < 6; ++move)
            if (results[move] != state) steps.push_back({move, results[move]});
    }

    std::string writeState(State state) const override {
        return '(' + std::to_string(state.low) + ',' + std::to_string(state.high) + ')';
    }
    std::string writeMove(Move move) const override {
        return std::array{"fill small", "fill big",      "empty small",
                          "empty big",  "pour into big", "pour into small"}
            .at(move);
    }

    std::string kindName() const override { return "jugs"; }
    PuzzlePtr between(State start, State /*goal*/) const override {
        return std::make_shared<JugsPuzzle>(start);
    }

private:
    State start_;
};

inline PuzzleKind kind() {
    return {.name = "jugs", .title = "Jugs", .make = [](const Setup& setup) {
                return JugsPuzzle().withEndsOf(setup);
            }};
}

} // namespace statewalk::jugs
