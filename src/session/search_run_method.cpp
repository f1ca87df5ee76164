// Which algorithm, heuristic and rules the Search view uses, as the puzzle and the user change
// them.

#include "model/stage.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/core/written_by_user.h"
#include "session/problems.h"
#include "session/quick_search.h"
#include "session/search_run.h"
#include "text/input_error.h"

namespace statewalk {
namespace {

std::string algorithmThatSuits(const Puzzle& puzzle) {
    const std::string featured =
        puzzle.stage()->showpiece().value_or(FeaturedSearch{"astar"}).algorithm;
    const bool lacksEstimate =
        puzzle.stage()->showsEveryState() && puzzle.heuristic().name == "zero";
    return featured == "astar" && lacksEstimate ? "ucs" : featured;
}

/// The first few names on a map. They tell it from other maps, wherever its start and goal are.
std::vector<std::string> placesOf(const Puzzle& puzzle) {
    constexpr std::size_t most = 50;
    std::vector<std::string> names;
    if (puzzle.statesHaveNames())
        puzzle.forEachState([&](State state) {
            names.push_back(puzzle.writeState(state));
            return names.size() < most;
        });
    return names;
}

bool hasHeuristic(const Puzzle& puzzle, const std::string& name) {
    return std::ranges::count(puzzle.heuristics(), name, &Heuristic::name) > 0;
}

} // namespace

void SearchRun::suitPuzzle() {
    const Puzzle& puzzle = *session_.puzzle();
    if (trace_ && trace_->puzzle() == session_.puzzle()) return;
    SearchConfig wanted = postponed_.value_or(config());
    if (kind_ != puzzle.kindName())
        ownHeuristicOf_[kind_] = std::ranges::count(written_, heuristic_) > 0 ? heuristic_ : "";
    const std::string written = noteWrittenHeuristics();
    if (std::exchange(kind_, puzzle.kindName()) != puzzle.kindName())
        wanted = {usual_.algorithm,
                  ownHeuristicOf_[kind_].empty() ? usual_.heuristic : ownHeuristicOf_[kind_],
                  rules_};
    // Whoever edits the rules wants to see the same estimate again, even a poor one.
    else if (isWrittenInProlog(puzzle))
        wanted.heuristic = wanted.heuristic == "zero" ? "" : wanted.heuristic;
    // Which heuristic suits a map depends on the map and its goal, so a poor one is not kept.
    else if (findKind(puzzle.kindName()).map && isPoorOn(puzzle, heuristic_) &&
             std::ranges::count(written_, wanted.heuristic) == 0 && !isStandIn(puzzle))
        wanted.heuristic.clear();
    // A* was only the last map's first choice, and this map may have no estimates for it.
    const std::vector<std::string> places = placesOf(puzzle);
    const bool newMap = std::exchange(places_, places) != places;
    if (newMap && std::exchange(suited_, algorithmThatSuits(puzzle)) == "astar" &&
        wanted.algorithm == "astar" && usual_.algorithm.empty())
        wanted.algorithm.clear();
    if (!written.empty()) {
        wanted.heuristic = written;
        if (!algorithm_->usesHeuristic || !algorithm_->ownHeuristic.empty() ||
            wanted.algorithm.empty())
            wanted.algorithm = "astar";
    }
    adopt(wanted);
    forget();
    if (!written.empty()) emit heuristicWritten(QString::fromStdString(written));
}

std::string SearchRun::noteWrittenHeuristics() {
    const Puzzle& puzzle = *session_.puzzle();
    const bool sameKind = kind_ == puzzle.kindName();
    if (!sameKind) written_.clear();
    if (isStandIn(puzzle)) return {};
    const std::vector<std::string> before = std::exchange(written_, namesWrittenByUser(puzzle));
    // Rules that have just been opened are no news, and nor is a file that names its own search.
    const bool named = std::exchange(namedWhileLoading_, false);
    if (!sameKind || named || (postponed_ && isWrittenInProlog(puzzle))) return {};
    for (const std::string& name : written_)
        if (std::ranges::count(before, name) == 0) return name;
    return {};
}

void SearchRun::adopt(const SearchConfig& config) {
    const Puzzle& puzzle = *session_.puzzle();
    postponed_ = isStandIn(puzzle) ? std::optional(config) : std::nullopt;
    const bool suits =
        !config.algorithm.empty() && !whyUnsuitable(findAlgorithm(config.algorithm), puzzle);
    algorithm_ = &findAlgorithm(suits ? config.algorithm : algorithmThatSuits(puzzle));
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
    namedWhileLoading_ = postponed_ && !config.heuristic.empty();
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
    if (postponed_)
        postponed_ = {algorithm, heuristic.empty() ? postponed_->heuristic : heuristic,
                      postponed_->rules};
    forget();
}

void SearchRun::setRules(const SearchRules& rules) {
    if (postponed_) postponed_->rules = rules;
    if (std::exchange(rules_, rules) != rules) forget();
}

} // namespace statewalk
