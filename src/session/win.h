#pragma once

#include "session/play_session.h"

namespace statewalk {

/// How well a pupil solved a puzzle by hand.
struct Win {
    static constexpr int mostStars = 3;

    /// The cost of the pupil's solution. If Stage::scoresEveryTry(), the moves that were taken back
    /// count too.
    double score = 0;
    /// The best score that anyone is known to reach, which is never worse than the pupil's.
    double bestKnown = 0;
    int hints = 0;

    /// Three for the best, two for up to twice the best, and otherwise one. Each hint costs a star,
    /// except the last star.
    [[nodiscard]] int stars() const;
};

/// The win that is on show. Empty unless PlaySession::wonByHand().
std::optional<Win> winIn(const PlaySession& session);

} // namespace statewalk
