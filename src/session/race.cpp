#include "session/race.h"

#include "search/algorithms/catalog.h"

#include "session/problems.h"
#include <algorithm>
#include <cmath>

namespace statewalk {
namespace {

/// The racer as it runs on this puzzle under these rules, or nothing if it does not suit.
std::optional<SearchConfig> enter(const SearchConfig& racer, const Puzzle& puzzle,
                                  const SearchRules& rules) {
    if (whyUnsuitable(findAlgorithm(racer.algorithm), puzzle)) return {};
    const bool known =
        std::ranges::count(puzzle.heuristics(), racer.heuristic, &Heuristic::name) > 0;
    return pairUp(puzzle, {racer.algorithm}, {known ? racer.heuristic : ""}, rules).front();
}

} // namespace

Race::Race(const PlaySession& session, const SearchRun& search, Clock& clock)
    : session_(session), search_(search), clock_(clock) {
    patience_.setSingleShot(true);
    patience_.setInterval(300);
    connect(&patience_, &QTimer::timeout, this, &Race::changed);
    connect(&session, &PlaySession::puzzleChanged, this, [this] {
        chosenForLesson_.clear();
        follow();
    });
    connect(&search, &SearchRun::methodChanged, this, &Race::follow);
    connect(&search, &SearchRun::heuristicWritten, this, &Race::giveLaneTo);
    connect(&clock, &Clock::tick, this, &Race::advance);
}

void Race::setActive(bool active) {
    if (std::exchange(active_, active) == active) return;
    if (active) return follow();
    playing_ = false;
    if (waiting()) racers_.clear(); // so that follow() begins afresh
    job_.cancel();
    dropKeptCommands();
}

void Race::setRacers(std::vector<SearchConfig> racers) {
    racers.resize(std::min(racers.size(), mostLanes));
    (session_.showsLessonPuzzle() ? chosenForLesson_
                                  : chosenForKind_[session_.puzzle()->kindName()]) =
        std::move(racers);
    follow();
}

void Race::addRacer() {
    std::vector<SearchConfig> racers = racers_;
    for (const char* name : {"astar", "greedy", "bfs", "dfs"})
        if (racers.size() == racers_.size() &&
            std::ranges::count(racers, name, &SearchConfig::algorithm) == 0)
            racers.push_back({.algorithm = name});
    setRacers(racers);
}

void Race::giveLaneTo(const QString& heuristic) {
    const std::string name = heuristic.toStdString();
    const std::vector<Heuristic> known = session_.puzzle()->heuristics();
    // A name changes letter by letter as it is typed, and it keeps its lane.
    for (SearchConfig& racer : chosenForKind_[session_.puzzle()->kindName()])
        if (!racer.heuristic.empty() &&
            std::ranges::count(known, racer.heuristic, &Heuristic::name) == 0)
            racer.heuristic = name;
    std::vector<SearchConfig> racers = wantedRacers();
    if (std::ranges::count(racers, name, &SearchConfig::heuristic) > 0) return follow();
    racers.resize(std::min(racers.size(), mostLanes - 1));
    racers.push_back({"astar", name});
    setRacers(racers);
}

void Race::togglePick(std::size_t lane) {
    if (!beforeStart() || lane >= racers_.size()) return;
    pick_ = pick_ == lane ? std::nullopt : std::optional(lane);
    emit changed();
}

std::vector<SearchConfig> Race::wantedRacers() const {
    const Puzzle& puzzle = *session_.puzzle();
    const auto entered = [&](const std::vector<SearchConfig>& asked) {
        std::vector<SearchConfig> racers;
        for (const SearchConfig& racer : asked)
            if (const auto config = enter(racer, puzzle, search_.rules()))
                racers.push_back(*config);
        return racers;
    };
    const bool inLesson = session_.showsLessonPuzzle();
    const auto ofKind = chosenForKind_.find(puzzle.kindName());
    std::vector<SearchConfig> racers;
    if (inLesson)
        racers = entered(chosenForLesson_);
    else if (ofKind != chosenForKind_.end())
        racers = entered(ofKind->second);
    if (racers.size() >= fewestLanes) return racers;

    racers = entered(usualRacers(puzzle));
    if (inLesson) // the search that the lesson is about takes part
        for (const SearchConfig& taught : entered({search_.config()}))
            if (std::ranges::count(racers, taught) == 0) racers.push_back(taught);
    return racers;
}

void Race::follow() {
    if (!active_) return;
    std::vector<SearchConfig> racers = wantedRacers();
    if (racers == racers_ && puzzle_ == session_.puzzle()) return;
    racers_ = std::move(racers);
    puzzle_ = session_.puzzle();
    pick_.reset();
    prepare();
}

void Race::prepare() {
    trouble_.clear();
    lanesPrepared_ = 0;
    dropKeptCommands();
    if (!session_.permissions().solve) return show(std::make_shared<Result>());
    if (isStandIn(*puzzle_)) {
        job_.cancel();
        trouble_ = QString::fromStdString(whyStandIn(*puzzle_));
        return show(std::make_shared<Result>());
    }
    job_.start([this, puzzle = puzzle_, racers = racers_](const Job::Worker& worker) {
        Budget budget = trialBudget();
        budget.cancel = worker.stop();
        std::vector<RecordedRun> lanes;
        lanes.reserve(racers.size());
        for (const SearchConfig& racer : racers) {
            lanes.push_back(recordRun(puzzle, racer, budget));
            worker.post([this] {
                ++lanesPrepared_;
                emit changed();
            });
        }
        return Job::Finish([this, result = resultOf(*puzzle, std::move(lanes), budget)] {
            show(result);
            obeyKeptCommands();
        });
    });
    patience_.start();
    show(std::make_shared<Result>());
}

std::shared_ptr<const Race::Result> Race::resultOf(const Puzzle& puzzle,
                                                   std::vector<RecordedRun> lanes, Budget budget) {
    auto result = std::make_shared<Result>();
    result->length = std::ranges::max_element(lanes, {}, &RecordedRun::work)->work();
    int first = result->length;
    std::vector<ComparedRun> runs;
    runs.reserve(lanes.size());
    for (const RecordedRun& lane : lanes) {
        runs.push_back(lane.run);
        if (lane.run.outcome.solved()) first = std::min(first, lane.work());
    }
    result->standings = judge(puzzle, runs);
    if (std::ranges::count(result->standings.verdicts, Verdict::Unproven) > 0) {
        budget.nodes = Budget().nodes; // only the time holds the referee back
        result->standings = judge(puzzle, runs, solve(puzzle, {.budget = std::move(budget)}));
    }
    result->announcement = announce(puzzle, runs, result->standings);
    result->pace = RacePace(first, result->length);
    result->lanes = std::move(lanes);
    return result;
}

void Race::show(std::shared_ptr<const Result> result) {
    result_ = std::move(result);
    position_ = 0;
    time_ = 0;
    playing_ = false;
    emit lanesChanged();
    emit changed();
}

void Race::cancel() {
    job_.cancel();
    fail(tr("You cancelled the race."));
}

void Race::fail(const QString& why) {
    trouble_ = why;
    dropKeptCommands();
    emit changed();
}

int Race::calmPosition(std::size_t lane) const {
    if (!playing_) return position_;
    const double glimpse = (clock_.reducedMotion() ? 0.8 : 0.2) * speed_;
    const double sinceTurn = std::fmod(time_ + glimpse * lane / mostLanes, glimpse);
    return std::clamp(static_cast<int>(result_->pace.statesAt(time_ - sinceTurn)), 0, position_);
}

void Race::seek(int position) {
    if (keptForLater([=, this] { seek(position); })) return;
    playing_ = false;
    position_ = std::clamp(position, 0, length());
    time_ = result_->pace.timeAt(position_);
    emit changed();
}

void Race::step(int by) {
    if (!keptForLater([=, this] { step(by); })) seek(position_ + by);
}

void Race::togglePlaying() {
    if (keptForLater([this] { togglePlaying(); })) return;
    if (over()) seek(0);
    playing_ = !playing_ && length() > 0;
    if (playing_) clock_.requestTick();
    emit changed();
}

void Race::advance(double seconds) {
    if (!playing_) return;
    time_ += seconds * speed_;
    playing_ = time_ < result_->pace.seconds();
    const int reached =
        playing_ ? std::clamp(static_cast<int>(result_->pace.statesAt(time_)), position_, length())
                 : length();
    if (std::exchange(position_, reached) != reached || !playing_) emit changed();
    if (playing_) clock_.requestTick();
}

} // namespace statewalk
