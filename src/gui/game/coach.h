#pragma once

#include "gui/game/job.h"
#include "model/puzzle.h"
#include "search/outcome.h"
#include "search/state_index.h"

#include <QObject>

#include <cmath>
#include <deque>
#include <limits>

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
    /// `revision` changes whenever the path does, which spares copying a long one at every step.
    void watch(const Path& path, int revision, int position);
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
    /// The first moves of the path, as far as they are proven not to be wasted.
    struct SoundStart {
        int moves = 0;
        double cost = 0;
    };

    Advice& notesOn(State state);
    void learnWay(const Outcome& outcome);
    void review();
    std::optional<State> findFirstWastedMove();
    void study(State state);
    void learnFromNeighbours(State state);
    void offerWay(State state, const Step& step);

    PuzzlePtr puzzle_;
    Path path_;
    std::optional<int> revision_;
    int position_ = 0;
    StateIndex known_;
    std::deque<Advice> advice_; ///< for each known state
    SoundStart sound_;
    std::optional<int> firstWasted_;
    State studying_;
    Job job_;
};

} // namespace statewalk::gui
