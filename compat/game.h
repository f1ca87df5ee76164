#pragma once

#include "session/play_session.h"
#include "site.h"

namespace statewalk::gui {

/// Release 1.0's name for a PlaySession, which took its permissions from site().
class Game : public PlaySession {
public:
    Game(Clock& clock, const PlayRecord& record)
        : PlaySession(clock, record, {.solve = site().solve, .hint = site().hint}, site().goal) {}

    [[nodiscard]] const HintEngine& coach() const { return hintEngine(); }
    [[nodiscard]] DistanceBounds advice() const { return distance(); }
};

} // namespace statewalk::gui

// The round() of Game and of LastState is now record(). The round(x) of <cmath> stays as it is.
#define round(...) STATEWALK_ROUND##__VA_OPT__(_NUMBER)(__VA_ARGS__)
#define STATEWALK_ROUND() record()
#define STATEWALK_ROUND_NUMBER(...) round(__VA_ARGS__)
