#pragma once

#include "analysis/recorded_run.h"
#include "analysis/standings.h"
#include "session/race_pace.h"
#include "session/search_run.h"

namespace statewalk {

/// A few searches side by side on the session's puzzle, under the rules of the session's search.
/// They are first run in a job, and then shown again. The position is how many states each of them
/// has explored, so all go at the same rate.
class Race : public Playable {
    Q_OBJECT
public:
    static constexpr std::size_t fewestLanes = 2;
    static constexpr std::size_t mostLanes = 4;

    Race(const PlaySession& session, const SearchRun& search, Clock& clock);

    /// A race follows the puzzle and the rules, and runs its searches, only while it is active.
    void setActive(bool active);
    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    [[nodiscard]] const std::vector<SearchConfig>& racers() const { return racers_; }
    /// The racers for the session's puzzle as it is now, even while the race is not active.
    [[nodiscard]] std::vector<SearchConfig> wantedRacers() const;
    /// Chooses the algorithms and heuristics for this kind of puzzle, or for a lesson's puzzle.
    void setRacers(std::vector<SearchConfig> racers);
    /// Adds a search that is not yet in the race.
    void addRacer();

    /// The lane that the pupil expects to win. Another puzzle or other racers clear it.
    [[nodiscard]] std::optional<std::size_t> pick() const { return pick_; }
    /// Picks a lane, or takes that pick back. It does nothing once the race has started.
    void togglePick(std::size_t lane);
    [[nodiscard]] bool beforeStart() const { return position_ == 0 && !playing_ && !over(); }

    /// Runs the searches again after cancel() or a failure.
    void prepare();
    void cancel();
    /// Why there is no race to show. Empty if there is one, or one is on its way.
    [[nodiscard]] const QString& trouble() const { return trouble_; }
    /// Whether the searches have taken long enough to say so.
    [[nodiscard]] bool slow() const { return waiting() && !patience_.isActive(); }
    [[nodiscard]] std::size_t lanesPrepared() const { return lanesPrepared_; }

    /// A recording for each racer. Empty until they are all ready.
    [[nodiscard]] const std::vector<RecordedRun>& lanes() const { return result_->lanes; }
    [[nodiscard]] const Standings& standings() const { return result_->standings; }
    [[nodiscard]] const Announcement& announcement() const { return result_->announcement; }
    [[nodiscard]] bool over() const { return !lanes().empty() && position_ == length(); }
    [[nodiscard]] bool speedingUp() const { return playing_ && result_->pace.speedsUpAt(time_); }
    /// A recent position. It changes only a few times a second, so that a board does not flicker.
    /// The lanes take turns to change.
    [[nodiscard]] int calmPosition(std::size_t lane) const;

    int length() const override { return result_->length; }
    int position() const override { return position_; }
    bool playing() const override { return playing_; }
    bool waiting() const override { return job_.running(); }
    void seek(int position) override;
    void step(int by) override;
    void togglePlaying() override;
    void setSpeed(double speed) override { speed_ = speed; }

signals:
    /// The puzzle, the racers or their recordings have been replaced.
    void lanesChanged();

private:
    struct Result {
        std::vector<RecordedRun> lanes;
        Standings standings;
        Announcement announcement;
        RacePace pace;
        int length = 0;
    };

    static std::shared_ptr<const Result> resultOf(const Puzzle& puzzle,
                                                  std::vector<RecordedRun> lanes, Budget budget);
    void follow();
    /// Lets a heuristic that the user has just written take part.
    void giveLaneTo(const QString& heuristic);
    void show(std::shared_ptr<const Result> result);
    void fail(const QString& why);
    void advance(double seconds);

    const PlaySession& session_;
    const SearchRun& search_;
    Clock& clock_;
    bool active_ = false;
    PuzzlePtr puzzle_;
    std::map<std::string, std::vector<SearchConfig>> chosenForKind_;
    std::vector<SearchConfig> chosenForLesson_;
    std::vector<SearchConfig> racers_;
    std::shared_ptr<const Result> result_ = std::make_shared<Result>();
    std::optional<std::size_t> pick_;
    QString trouble_;
    std::size_t lanesPrepared_ = 0;
    int position_ = 0;
    double time_ = 0;
    double speed_ = 1;
    bool playing_ = false;
    QTimer patience_;
    Job job_{std::bind_front(&Race::fail, this)};
};

} // namespace statewalk
