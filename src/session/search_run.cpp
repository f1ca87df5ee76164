#include "session/search_run.h"

#include "search/algorithms/catalog.h"
#include "session/problems.h"

#include <cmath>

namespace statewalk {
namespace {

constexpr double secondsForSearching = 30;
constexpr double secondsForSlowBeginning = 3;
constexpr std::size_t bytesForSearching = 256 << 20;
constexpr double secondsForPlaying = 10;
constexpr double stepsPerSecondIfShort = 1.25;
constexpr double stepsPerSecondForReading = 0.5;

/// Records the beginning of the search, and no more, so that it can be shown at once.
std::shared_ptr<const Trace> recordBeginning(const PuzzlePtr& puzzle, SolveOptions options) {
    options.budget.nodes = 3 * Trace::defaultCap;
    if (isWrittenInProlog(*puzzle)) options.budget.seconds = secondsForSlowBeginning;
    auto trace = std::make_shared<Trace>(puzzle, options);
    const Outcome& outcome = trace->outcome();
    if (outcome.status == Status::Limit && outcome.seconds >= options.budget.seconds &&
        isWrittenInProlog(*puzzle))
        trace->markAsCapped();
    return trace;
}

} // namespace

SearchRun::SearchRun(const PlaySession& session, Clock& clock)
    : session_(session), clock_(clock), algorithm_(&findAlgorithm("astar")) {
    connect(&session, &PlaySession::puzzleChanged, this, &SearchRun::suitPuzzle);
    connect(&clock, &Clock::tick, this, &SearchRun::advance);
    suitPuzzle();
}

void SearchRun::forget() {
    job_.cancel();
    trace_.reset();
    layouts_.reset();
    stops_.clear();
    outcome_ = {};
    cursor_ = 0;
    playing_ = false;
    dropKeptCommands();
    emit traceChanged();
    emit methodChanged();
    emit changed();
}

void SearchRun::fail(const QString& why) {
    outcome_.reason = why.toStdString();
    dropKeptCommands();
    emit changed();
}

void SearchRun::ensureStarted() {
    if (!session_.permissions().solve || trace_ || searching() || failed()) return;
    if (isStandIn(*session_.puzzle())) return;
    stopBeyondCap_ = {};
    const SolveOptions asked{
        .algorithm = algorithm_->name, .heuristic = heuristic_, .rules = rules_};
    job_.start([this, asked, puzzle = session_.puzzle(),
                stop = stopBeyondCap_](const Job::Worker& worker) {
        const std::stop_callback passOn(worker.stop(),
                                        [&] { std::stop_source(stop).request_stop(); });
        SolveOptions options = asked;
        options.budget = {
            .seconds = secondsForSearching, .bytes = bytesForSearching, .cancel = stop.get_token()};
        const auto trace = recordBeginning(puzzle, options);
        const double skippedWidth = puzzle->statesHaveNames() ? 1 : 0.5; // a name cannot shrink
        const auto layouts = std::make_shared<const TreeLayouts>(*trace, skippedWidth);
        const auto show = [this](const Outcome& outcome) {
            outcome_ = outcome;
            emit changed();
        };
        if (!trace->capped() || trace->outcome().status != Status::Limit)
            return Job::Finish([=, this] {
                outcome_ = trace->outcome();
                receive(trace, layouts);
            });
        worker.post([=, this] { receive(trace, layouts); });
        options.onProgress = [&](const Outcome& soFar) {
            worker.post(std::bind_front(show, soFar));
        };
        return Job::Finish(std::bind_front(show, solve(*puzzle, options)));
    });
    emit changed();
}

void SearchRun::showEndWhenReady() {
    ensureStarted();
    seek(std::numeric_limits<int>::max());
}

void SearchRun::receive(std::shared_ptr<const Trace> trace,
                        std::shared_ptr<const TreeLayouts> layouts) {
    layouts_ = std::move(layouts);
    trace_ = std::move(trace);
    cursor_ = trace_->wholeExpansionFrom(0, 1);
    stops_ = {cursor_};
    while (stops_.back() < length())
        stops_.push_back(trace_->wholeExpansionFrom(stops_.back(), 1));
    emit traceChanged();
    emit changed();
    obeyKeptCommands();
}

void SearchRun::seek(int position) {
    if (keptForLater([=, this] { seek(position); })) return;
    playing_ = false;
    cursor_ = std::clamp(position, std::min(1, length()), length());
    emit changed();
}

void SearchRun::step(int by) {
    if (!keptForLater([=, this] { step(by); })) seek(after(by));
}

void SearchRun::togglePlaying() {
    if (keptForLater([this] { togglePlaying(); })) return;
    if (!playing_ && cursor_ == length()) seek(0);
    playing_ = !playing_ && length() > 0;
    stridesOwed_ = 1;
    clock_.requestTick();
    emit changed();
}

void SearchRun::setStride(Stride stride) {
    if (std::exchange(stride_, stride) != stride) emit changed();
}

int SearchRun::stepCount() const {
    return stride_ == Stride::Line || !trace_ ? length() : static_cast<int>(stops_.size()) - 1;
}

int SearchRun::stepsTaken() const {
    if (stride_ == Stride::Line) return cursor_;
    return static_cast<int>(std::ranges::lower_bound(stops_, cursor_) - stops_.begin());
}

void SearchRun::seekStep(int step) {
    seek(stride_ == Stride::Line || !trace_ ? step : stops_[std::clamp(step, 0, stepCount())]);
}

int SearchRun::after(int strides) const {
    if (stride_ == Stride::Line || !trace_) return std::clamp(cursor_ + strides, 0, length());
    // From the middle of an expansion, the first step forwards only finishes it.
    const bool finishes = strides > 0 && stops_[stepsTaken()] != cursor_;
    return stops_[std::clamp(stepsTaken() + strides - (finishes ? 1 : 0), 0, stepCount())];
}

double SearchRun::stepsPerSecond() const {
    const double usual = std::max(stepsPerSecondIfShort, stepCount() / secondsForPlaying);
    if (speed_ >= 1) return usual * speed_;
    const double slowness = std::log(speed_) / std::log(readingSpeed);
    return usual * std::pow(stepsPerSecondForReading / usual, slowness);
}

double SearchRun::speed() const {
    return playing_ ? stepsPerSecond() / stepsPerSecondIfShort : speed_;
}

bool SearchRun::hurrying() const {
    constexpr double mostStepsPerSecondToFollow = 3;
    return playing_ && stepsPerSecond() > mostStepsPerSecondToFollow;
}

void SearchRun::advance(double seconds) {
    if (!playing_) return;
    stridesOwed_ += seconds * stepsPerSecond();
    if (const int strides = static_cast<int>(stridesOwed_); strides > 0) {
        stridesOwed_ -= strides;
        cursor_ = after(strides);
        playing_ = cursor_ < length();
        emit changed();
    }
    if (playing_) clock_.requestTick();
}

} // namespace statewalk
