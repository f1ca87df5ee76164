#pragma once

#include "gui/game/job.h"
#include "model/puzzle.h"
#include "search/outcome.h"

#include <QObject>

#include <cmath>
#include <limits>
#include <unordered_map>

namespace statewalk::gui {

/// What is known about the way from one state to the goal.
struct Advice {
    double atLeast = 0;
    double atMost = std::numeric_limits<double>::infinity();
    std::optional<Step> next; ///< the first step of the best way known
    bool hopeless = false;    ///< there is no way
    bool settled = false;     ///< a quick search has nothing more to add

    [[nodiscard]] bool hasWay() const { return std::isfinite(atMost); }
    [[nodiscard]] bool proven() const { return hasWay() && !cheaper(atLeast, atMost); }
};

/// Watches the pupil's path, and solves from its states in the background.
class Coach : public QObject {
    Q_OBJECT
public:
    void setPuzzle(PuzzlePtr puzzle);
    /// Studies the state at `position` first, and then whatever shows the first wasted move.
    void watch(const Path& path, int position);
    void learn(State from, const Outcome& outcome);

    [[nodiscard]] Advice adviceFor(State state) const;
    /// The best way known. Empty where none is.
    [[nodiscard]] std::vector<Step> wayFrom(State state) const;
    /// Counted from 1. Only a move that is proven to be the first is given.
    [[nodiscard]] std::optional<int> firstWastedMove() const { return firstWasted_; }
    [[nodiscard]] bool thinking() const { return job_.running(); }

signals:
    void changed();

private:
    void review();
    std::optional<State> findFirstWastedMove();
    void study(State state);
    void learnFromNeighbours(State state);
    void offerWay(State state, const Step& step);

    PuzzlePtr puzzle_;
    Path path_;
    int position_ = 0;
    std::unordered_map<State, Advice> advice_;
    std::optional<int> firstWasted_;
    State studying_;
    Job job_;
};

} // namespace statewalk::gui
