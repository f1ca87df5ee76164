#pragma once

#include "session/distance_cache.h"
#include "session/job.h"
#include "session/permissions.h"

#include <QObject>

namespace statewalk {

/// Works out hints. It follows the pupil's path, and solves from its states in the background.
class HintEngine : public QObject {
    Q_OBJECT
public:
    explicit HintEngine(Permissions permissions = {}) : permissions_(permissions) {}

    void setPermissions(Permissions permissions) { permissions_ = permissions; }
    void setPuzzle(PuzzlePtr puzzle);
    /// Sets the path to follow. The engine solves from the state at `position` first, and then
    /// looks for the first wasted move. `revision` changes whenever the path does, so that a long
    /// path is not copied at every step.
    void watch(const Path& path, int revision, int position);
    void learn(State from, const Outcome& outcome);
    /// Stops thinking until the next move.
    void rest() { job_.cancel(); }

    /// The known bounds on a state's distance to the goal. With Hint off, it reports nothing known.
    [[nodiscard]] DistanceBounds distanceFrom(State state) const {
        return permissions_.hint ? knownDistance(state) : DistanceBounds{};
    }
    /// The best known path from a state to the goal. Empty if none is known, or if Hint or Solve is
    /// off.
    [[nodiscard]] std::vector<Step> wayFrom(State state) const;
    /// The number of the first wasted move, counted from 1. Empty until it is proven to be the
    /// first.
    [[nodiscard]] std::optional<int> firstWastedMove() const {
        return permissions_.hint ? firstWasted_ : std::nullopt;
    }
    /// At a dead end, the last position on the path from which the goal can be reached. Empty until
    /// that is proven, and if there is none.
    [[nodiscard]] std::optional<int> wayBack() const {
        return permissions_.hint ? wayBack_ : std::nullopt;
    }
    [[nodiscard]] bool thinking() const { return job_.running(); }

signals:
    void changed();
    void failed(const QString& why);

private:
    friend class PlaySession; // Solve uses what is known, even with Hint off

    /// The first moves of the path, as far as they are proven not to be wasted.
    struct OptimalPrefix {
        int moves = 0;
        double cost = 0;
    };

    [[nodiscard]] DistanceBounds knownDistance(State state) const {
        return distances_.distanceFrom(state);
    }
    [[nodiscard]] std::vector<Step> knownPath(State state) const;
    void review();
    std::optional<State> findFirstWastedMove();
    std::optional<State> findWayBack();
    void study(State state);

    Permissions permissions_;
    PuzzlePtr puzzle_;
    Path path_;
    std::optional<int> revision_;
    int position_ = 0;
    DistanceCache distances_;
    OptimalPrefix optimalPrefix_;
    std::optional<int> firstWasted_;
    std::optional<int> wayBack_;
    State studying_;
    Job job_{[this](const QString& why) {
        distances_.settle(studying_); // or the same state would be studied, and fail, again
        emit failed(why);
    }};
};

} // namespace statewalk
