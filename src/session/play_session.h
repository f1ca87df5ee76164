#pragma once

#include "model/puzzle_kind.h"
#include "session/hint_engine.h"
#include "session/permissions.h"
#include "session/play_record.h"
#include "session/timeline.h"
#include "session/undo_stack.h"

#include <QTimer>

#include <algorithm>

namespace statewalk {

/// The puzzle in the window and everything that can be done to it. It uses no widgets.
class PlaySession : public QObject {
    Q_OBJECT
public:
    /// `defaultGoal` is the default goal from the school's settings. See problems.h.
    PlaySession(Clock& clock, const PlayRecord& record, Permissions permissions = {},
                std::string defaultGoal = {});

    [[nodiscard]] Permissions permissions() const { return permissions_; }
    [[nodiscard]] const std::string& defaultGoal() const { return defaultGoal_; }
    /// The part of a record that the permissions allow. With Solve off, it ends before the solver's
    /// first move.
    [[nodiscard]] PlayRecord permittedPart(PlayRecord record) const;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    [[nodiscard]] State state() const { return timeline_.state(); }
    [[nodiscard]] PlayRecord record() const;
    Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const HintEngine& hintEngine() const { return hintEngine_; }
    /// Bounds on the distance from the current state to the goal. With Hint off, it reports nothing
    /// known.
    [[nodiscard]] DistanceBounds distance() const { return hintEngine_.distanceFrom(state()); }
    /// Bounds on the distance to the goal, for describing a solution that is being sought or lies
    /// ahead on the path. At other times, and with Solve off, it equals distance().
    [[nodiscard]] DistanceBounds solutionBounds() const;
    /// Bounds on the best cost from the start, for judging a solution. With both Hint and Solve
    /// off, they are given only once the pupil has reached the goal.
    [[nodiscard]] DistanceBounds optimalCost() const;
    [[nodiscard]] const std::vector<bool>& byPupil() const { return byPupil_; }
    [[nodiscard]] int hintsTaken() const { return hintsTaken_; }
    [[nodiscard]] int movesTakenBack() const { return takenBack_; }
    /// Whether Solve, or a jump, has shown the pupil how to go on. Reset forgets it.
    [[nodiscard]] bool wasShownTheWay() const;
    /// Whether the pupil has just reached the goal, and made every move without being shown the
    /// way.
    [[nodiscard]] bool wonByHand() const;

    /// Opens a play record. Undo brings back the record that it replaces.
    void open(const PlayRecord& record);
    void open(const PuzzlePtr& puzzle) { open(PlayRecord::fresh(puzzle)); }
    /// Opens a variant of the puzzle on show. A lesson's puzzle stays the lesson's.
    void amend(const PuzzlePtr& puzzle);
    /// Opens the puzzle on show with a small change to its map, which is kept like any drawing.
    void openRedrawn(const PuzzlePtr& puzzle);
    /// Puts a puzzle with edited rules in the place of the one on show, and keeps the moves as far
    /// as they are still legal. Revisions that follow one another make one step for Undo.
    void revise(const PuzzlePtr& puzzle);
    /// Switches to a kind of puzzle, as it was last left, or else to its first example.
    void switchTo(const PuzzleKind& kind);
    void restart();
    /// Remembers a record from an earlier run of the program as the last of its kind, unless there
    /// is a newer one.
    void recall(const PlayRecord& record);

    /// Whether a job is making the real puzzle, or the saved moves, for the record on show.
    [[nodiscard]] bool loading() const { return loader_.running(); }
    /// It is false while the puzzle is loading, and for rules that do not work.
    [[nodiscard]] bool playable() const;
    /// Whether the moves from the current state are so slow to come that the pupil should be told.
    [[nodiscard]] bool movesAreLate() const { return preparer_.running() && !patience_.isActive(); }
    /// Whether the puzzle, the moves from the current state, or a picture is yet to come.
    [[nodiscard]] bool waitsForProlog() const;
    void stopWaitingForProlog();
    /// Why the moves from the current state cannot be worked out. It is empty if they can.
    [[nodiscard]] const QString& whyNoMoves() const { return whyNoMoves_; }

    void openForLesson(const PuzzlePtr& puzzle);
    [[nodiscard]] bool showsLessonPuzzle() const { return ofLesson_; }
    /// Goes back to the pupil's own puzzle, if a lesson's is on show.
    void leaveLessonPuzzle();

    /// Hides whether, and in how many moves, the puzzle on show can be solved, so that a lesson can
    /// ask. Hint and Solve are off meanwhile. It ends when another puzzle opens.
    void keepQuiet(bool quiet);
    [[nodiscard]] bool keepsQuiet() const { return quiet_; }
    /// Stops a lesson's map from being redrawn, on a page whose words are about that very map.
    void lockMap(bool locked);
    [[nodiscard]] bool mapLocked() const { return mapLocked_ && ofLesson_; }

    /// Makes the pupil's moves, up to the first illegal one. Several at once are a jump, which wins
    /// no stars.
    void play(const std::vector<Move>& moves, double headStart = 0);
    /// Does what play() does, for moves that the pupil chose on the board. They are never a jump.
    void playOnBoard(const std::vector<Move>& moves, double headStart = 0);

    /// Goes back along the path to a state. If the state is not on the path, it becomes the new
    /// start.
    void takeBackTo(State state);

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

    [[nodiscard]] bool canHint() const;
    [[nodiscard]] bool canSolve() const;

    /// Asks for a hint at the current state. At a dead end, it first takes moves back until the
    /// goal can be reached. It does nothing unless canHint() is true.
    void askForHint();
    /// Records that the pupil had help of another kind.
    void countAtLeastOneHint() { hintsTaken_ = std::max(hintsTaken_, 1); }
    [[nodiscard]] bool hintWanted() const { return hintAt_ == state(); }

    /// Extends the path from the current state to the goal. If no solution is quickly proven
    /// optimal, the best so far is shown while the search for a better one goes on.
    void solve();
    void giveUpSolving();
    /// Stops looking for a shortest solution, and keeps the best so far.
    void settleForBestKnown();
    /// The cost of a better solution than the one on show, if one was found after the pupil began
    /// to watch.
    [[nodiscard]] std::optional<double> betterWay() const;
    void takeBetterWay();
    [[nodiscard]] bool improvingSolution() const { return solving() && solvedAt_; }
    [[nodiscard]] bool solving() const { return solver_.running(); }
    /// The solver's progress. The path is left out, since it can be very long.
    [[nodiscard]] const Outcome& solverProgress() const { return solverProgress_; }

    /// A message that answers the pupil's last action. It is cleared as play goes on.
    struct Reply {
        QString text;
        bool refuses = false;
        bool goesFirst = false; ///< it is shown before the usual advice, not instead of it
    };
    [[nodiscard]] const Reply& reply() const { return reply_; }
    void setReply(const Reply& reply);
    void complain(const QString& reason) { setReply({reason, true}); }
    /// Sets a reply that describes the puzzle just read from a file or a text, so that the user
    /// notices a misreading. `note` is any extra message from the reader.
    void sayWhatWasUnderstood(const std::string& note = {});

signals:
    /// The play record on show is about to be replaced.
    void leavingRecord();
    void puzzleChanged();
    /// The puzzle on show is about to give way to a later version of itself, with no step for Undo.
    void replacing(const statewalk::PuzzlePtr& with);
    /// Prolog has told something that was missing, such as a state's moves or its picture.
    void answered();
    void quietChanged();
    void mapLockChanged();
    /// The pupil is making a move from the current state.
    void aboutToMove();
    /// A move has made wonByHand() true.
    void won();
    void redrawn(const statewalk::PuzzlePtr& before);
    void changed();

private:
    /// A play record that was undone, and the position in the previous record at which it was
    /// opened.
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
    void show(const PlayRecord& record);
    void replace(PlayRecord next);
    void startLoading();
    void loadingFailed(const QString& why);
    void prepareState();
    void hearAnswer();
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
    int takenBack_ = 0;
    bool ofLesson_ = false;
    bool shownTheWay_ = false;
    bool quiet_ = false;
    bool mapLocked_ = false;
    std::optional<int> winningRevision_; ///< of the timeline
    std::optional<State> hintAt_;
    UndoStack<PlayRecord> earlier_;
    std::vector<Undone> later_;
    /// The pupil's own last record for each kind of puzzle.
    std::map<std::string, PlayRecord> lastOfKind_;
    std::string lastOwnKind_;
    Reply reply_;
    Outcome solverProgress_;
    std::optional<int> solvedAt_; ///< the position at which Solve was asked for
    QTimer waitForProof_;
    std::optional<SavedGame> unplayed_;
    bool revised_ = false; ///< the record on show came from revise()
    QString whyNoMoves_;
    QTimer patience_;
    Job loader_{std::bind_front(&PlaySession::loadingFailed, this)};
    Job preparer_{[this](const QString& why) {
        whyNoMoves_ = why;
        emit changed();
    }};
    Job solver_{std::bind_front(&PlaySession::solverFailed, this)};
};

} // namespace statewalk
