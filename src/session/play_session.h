#pragma once

#include "model/puzzle_kind.h"
#include "session/hint_engine.h"
#include "session/permissions.h"
#include "session/play_record.h"
#include "session/timeline.h"
#include "session/undo_stack.h"

#include <QTimer>

namespace statewalk {

/// The puzzle in the window and everything that can be done to it. It knows no widget.
class PlaySession : public QObject {
    Q_OBJECT
public:
    /// `defaultGoal` is the school's: see problems.h.
    PlaySession(Clock& clock, const PlayRecord& record, Permissions permissions = {},
                std::string defaultGoal = {});

    [[nodiscard]] Permissions permissions() const { return permissions_; }
    [[nodiscard]] const std::string& defaultGoal() const { return defaultGoal_; }
    /// The part of a record that the session would open. With Solve off, that ends before the
    /// solver's first move.
    [[nodiscard]] PlayRecord permittedPart(PlayRecord record) const;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    [[nodiscard]] State state() const { return timeline_.state(); }
    [[nodiscard]] PlayRecord record() const;
    Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const HintEngine& hintEngine() const { return hintEngine_; }
    /// How far the current state is from the goal. With Hint off, it is as if nothing were known.
    [[nodiscard]] DistanceBounds distance() const { return hintEngine_.distanceFrom(state()); }
    /// The same bounds, for describing a solution that is being sought or lies ahead on the path.
    /// At other times, and with Solve off, it equals distance().
    [[nodiscard]] DistanceBounds solutionBounds() const;
    /// Bounds on the best cost from the start, for judging a solution. With both Hint and Solve
    /// off, they are given only once the pupil has reached the goal.
    [[nodiscard]] DistanceBounds optimalCost() const;
    [[nodiscard]] const std::vector<bool>& byPupil() const { return byPupil_; }
    [[nodiscard]] int hintsTaken() const { return hintsTaken_; }

    /// Undo brings back the round that this replaces.
    void open(const PlayRecord& record);
    void open(const PuzzlePtr& puzzle) { open(PlayRecord::fresh(puzzle)); }
    /// Goes to that kind of puzzle as it was last left, or to its first example.
    void switchTo(const PuzzleKind& kind);
    void restart();
    /// Takes a round from an earlier day as the last of its kind, unless there is a newer one.
    void recall(const PlayRecord& record);

    void openForLesson(const PuzzlePtr& puzzle);
    [[nodiscard]] bool showsLessonPuzzle() const { return ofLesson_; }
    /// Goes back to the pupil's own puzzle, if a lesson's is on show.
    void leaveLessonPuzzle();

    /// The pupil's moves, as far as they are legal.
    void play(const std::vector<Move>& moves, double headStart = 0);

    /// Goes back along the path to that state or, if it is not there, makes it the new start.
    void takeBackTo(State state);

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

    [[nodiscard]] bool canHint() const;
    [[nodiscard]] bool canSolve() const;

    /// Does nothing unless canHint().
    void askForHint();
    [[nodiscard]] bool hintWanted() const { return hintAt_ == state(); }

    /// Carries the path on to the goal, from where the pupil is. If no way is proven in a moment,
    /// the best so far is shown, and the search for a better one goes on.
    void solve();
    void giveUpSolving();
    /// Stops looking for a shortest solution, and keeps the best so far.
    void settleForBestKnown();
    /// The cost of a way better than the one on show, found after the pupil began to watch that.
    [[nodiscard]] std::optional<double> betterWay() const;
    void takeBetterWay();
    [[nodiscard]] bool improvingSolution() const { return solving() && solvedAt_; }
    [[nodiscard]] bool solving() const { return solver_.running(); }
    /// How far the solver has come. The path is left out, since it can be very long.
    [[nodiscard]] const Outcome& solverProgress() const { return solverProgress_; }

    /// An answer to the last thing that the pupil did. It is forgotten as the game goes on.
    struct Reply {
        QString text;
        bool refuses = false;
        bool goesFirst = false; ///< it stands before the usual advice, and not in its place
    };
    [[nodiscard]] const Reply& reply() const { return reply_; }
    void setReply(const Reply& reply);
    void complain(const QString& reason) { setReply({reason, true}); }
    /// After a puzzle has been read from a file or a text, so that a misreading is noticed.
    /// `note` is whatever else the reader has to say.
    void sayWhatWasUnderstood(const std::string& note = {});

signals:
    /// The round on show is about to be replaced.
    void leavingRecord();
    void puzzleChanged();
    void changed();

private:
    /// A round that was undone, and the position in the round before from which it was opened.
    struct Undone {
        PlayRecord record;
        int leftAt = 0;
    };

    [[nodiscard]] DistanceBounds knownDistance() const {
        return hintEngine_.knownDistance(state());
    }
    [[nodiscard]] bool goalMayLieAhead() const;
    void leaveFor(const PlayRecord& next);
    void load(const PlayRecord& wanted);
    void followTimeline();
    void cancelSolving();
    void startSolver();
    void hearFromSolver(State from, const Outcome& outcome);
    void solverFailed(const QString& why);
    void showBestWay();
    void adopt(const std::vector<Step>& solution);

    Permissions permissions_;
    std::string defaultGoal_;
    PuzzlePtr puzzle_;
    Timeline timeline_;
    HintEngine hintEngine_{permissions_};
    std::vector<bool> byPupil_;
    int hintsTaken_ = 0;
    bool ofLesson_ = false;
    std::optional<State> hintAt_;
    UndoStack<PlayRecord> earlier_;
    std::vector<Undone> later_;
    std::map<std::string, PlayRecord> lastOfKind_; ///< of the pupil's own rounds
    std::string lastOwnKind_;
    Reply reply_;
    Outcome solverProgress_;
    std::optional<int> solvedAt_; ///< the position at which Solve was asked for
    QTimer waitForProof_;
    Job solver_{std::bind_front(&PlaySession::solverFailed, this)};
};

} // namespace statewalk
