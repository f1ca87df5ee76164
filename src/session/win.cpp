#include "session/win.h"

#include "model/stage.h"

#include <algorithm>

namespace statewalk {

int Win::stars() const {
    const int earned = !cheaper(bestKnown, score) ? 3 : !cheaper(2 * bestKnown, score) ? 2 : 1;
    return std::max(1, earned - hints);
}

std::optional<Win> winIn(const PlaySession& session) {
    if (!session.wonByHand()) return {};
    const Path& path = session.timeline().path();
    const int takenBack =
        session.puzzle()->stage()->scoresEveryTry() ? session.movesTakenBack() : 0;
    return Win{.score = path.cost() + takenBack,
               .bestKnown = std::min(session.optimalCost().atMost, path.cost()),
               .hints = session.hintsTaken()};
}

} // namespace statewalk
