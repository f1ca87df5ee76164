#include "session/search_run.h"

#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "session/quick_search.h"
#include "text/input_error.h"

namespace statewalk {
namespace {

constexpr double secondsForSearching = 30;
constexpr std::size_t bytesForSearching = 256 << 20;

bool hasHeuristic(const Puzzle& puzzle, const std::string& name) {
    return std::ranges::count(puzzle.heuristics(), name, &Heuristic::name) > 0;
}

/// Records the beginning of the search, and no more, so that it can be shown at once.
std::shared_ptr<const Trace> recordBeginning(const PuzzlePtr& puzzle, SolveOptions options) {
    options.budget.nodes = 3 * Trace::defaultCap;
    return std::make_shared<const Trace>(puzzle, options);
}

} // namespace

SearchRun::SearchRun(const PlaySession& session, Clock& clock)
    : session_(session), clock_(clock), algorithm_(&findAlgorithm("astar")) {
    connect(&session, &PlaySession::puzzleChanged, this, &SearchRun::suitPuzzle);
    connect(&clock, &Clock::tick, this, &SearchRun::advance);
    suitPuzzle();
}

void SearchRun::suitPuzzle() {
    const Puzzle& puzzle = *session_.puzzle();
    if (trace_ && trace_->puzzle() == session_.puzzle()) return;
    SearchConfig wanted = config();
    if (std::exchange(kind_, puzzle.kindName()) != puzzle.kindName())
        wanted = {usual_.algorithm, usual_.heuristic, rules_};
    // Which heuristic suits a map depends on the map and its goal, so a poor one is not kept.
    else if (findKind(puzzle.kindName()).map && isPoorOn(puzzle, heuristic_))
        wanted.heuristic.clear();
    adopt(wanted);
    forget();
}

void SearchRun::adopt(const SearchConfig& config) {
    const Puzzle& puzzle = *session_.puzzle();
    const bool suits =
        !config.algorithm.empty() && !whyUnsuitable(findAlgorithm(config.algorithm), puzzle);
    algorithm_ = &findAlgorithm(suits ? config.algorithm : "astar");
    heuristic_ =
        hasHeuristic(puzzle, config.heuristic) ? config.heuristic : puzzle.heuristic().name;
    rules_ = config.rules;
    try {
        const SuccessorOrder readable(puzzle, rules_.order);
    } catch (const InputError&) {
        rules_.order.clear(); // it named another puzzle's moves
        rules_.chosen.erase(Switch::Order);
    }
}

void SearchRun::setConfig(const SearchConfig& config) {
    const SearchConfig before = this->config();
    adopt(config);
    if (this->config() != before) forget();
}

void SearchRun::setUsualConfig(const SearchConfig& config) {
    usual_ = config;
    setConfig(config);
}

std::string SearchRun::heuristicInUse() const {
    if (!algorithm_->usesHeuristic) return {};
    return algorithm_->ownHeuristic.empty() ? heuristic_ : algorithm_->ownHeuristic;
}

void SearchRun::setMethod(const std::string& algorithm, const std::string& heuristic) {
    algorithm_ = &findAlgorithm(algorithm);
    if (!heuristic.empty()) heuristic_ = heuristic;
    forget();
}

void SearchRun::setRules(const SearchRules& rules) {
    if (std::exchange(rules_, rules) != rules) forget();
}

void SearchRun::forget() {
    job_.cancel();
    trace_.reset();
    layouts_.reset();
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
        const auto layouts = std::make_shared<const TreeLayouts>(*trace);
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

int SearchRun::after(int strides) const {
    if (stride_ == Stride::Line || !trace_) return std::clamp(cursor_ + strides, 0, length());
    int cursor = cursor_;
    for (int i = 0; i < std::abs(strides); ++i)
        cursor = trace_->wholeExpansionFrom(cursor, strides > 0 ? 1 : -1);
    return cursor;
}

void SearchRun::advance(double seconds) {
    if (!playing_) return;
    constexpr double stridesPerSecond = 1.25;
    stridesOwed_ += seconds * speed_ * stridesPerSecond;
    if (const int strides = static_cast<int>(stridesOwed_); strides > 0) {
        stridesOwed_ -= strides;
        cursor_ = after(strides);
        playing_ = cursor_ < length();
        emit changed();
    }
    if (playing_) clock_.requestTick();
}

} // namespace statewalk
