#include "puzzles/own_estimates.h"

#include "model/waiting.h"
#include "prolog/faults.h"
#include "puzzles/own_heuristics_host.h"
#include "puzzles/written_heuristic.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <chrono>

namespace statewalk {
namespace {

/// A puzzle with more states is checked only when the user asks for that.
constexpr double mostStatesToCertify = 10'000;
constexpr std::chrono::seconds longestCertifying{2};
/// It is more than the heuristic check takes. An endless search then starts to remember afresh.
constexpr std::size_t mostEstimatesKept = 3'000'000;

Setup apartFromStart(const Puzzle& puzzle) {
    Setup setup = puzzle.setup();
    setup.start.clear();
    return setup;
}

} // namespace

OwnEstimates::OwnEstimates(std::shared_ptr<const prolog::Program> program,
                           std::vector<std::string> names, PuzzlePtr puzzle)
    : program_(std::move(program)), names_(std::move(names)), puzzle_(std::move(puzzle)) {
    known_.reserve(names_.size());
    for (Heuristic& written : writtenHeuristics(names_))
        known_.push_back({std::move(written)});
}

std::shared_ptr<OwnEstimates> OwnEstimates::load(const std::string& text, PuzzlePtr puzzle) {
    const auto program = std::make_shared<prolog::Program>(prolog::Source{text});
    std::vector<SourceFault> faults = program->loaded().faults;
    if (!std::ranges::all_of(faults, &SourceFault::warning)) throw prolog::FaultyProgram(faults);

    std::vector<std::string> names;
    for (const prolog::Record& record : program->ask("estimates."))
        if (std::ranges::count(names, record[1]) == 0) names.push_back(record[1]);
    if (!names.empty())
        return std::make_shared<OwnEstimates>(program, std::move(names), std::move(puzzle));
    faults.push_back({program->defines("estimate", 3)
                          ? say("For a built-in puzzle, estimate has four arguments: "
                                "estimate(Name, State, Goal, H).")
                          : say("There is no heuristic yet. Add a rule of the form "
                                "estimate(Name, State, Goal, H).")});
    throw prolog::FaultyProgram(faults);
}

bool OwnEstimates::has(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(known_,
                               [&](const Known& one) { return one.heuristic.name == name; });
}

const Setup& OwnEstimates::space() const {
    return space_.get([this] { return apartFromStart(*puzzle_); });
}

bool OwnEstimates::areFor(const Puzzle& puzzle) const {
    return space() == apartFromStart(puzzle);
}

std::shared_ptr<OwnEstimates> OwnEstimates::movedTo(const PuzzlePtr& puzzle) {
    return areFor(*puzzle) ? shared_from_this()
                           : std::make_shared<OwnEstimates>(program_, names_, puzzle);
}

void OwnEstimates::tryOut(State start) {
    for (std::size_t which = 0; which < names_.size(); ++which) {
        estimate(which, start);
        if (puzzle_->hasOneGoal()) estimate(which, puzzle_->goal());
        certifyIfQuick(which);
    }
}

std::vector<Heuristic> OwnEstimates::heuristics() {
    std::vector<Heuristic> all;
    all.reserve(names_.size());
    for (std::size_t which = 0; which < names_.size(); ++which) {
        try {
            if (mayWait()) certifyIfQuick(which);
        } catch (const InputError&) { // whoever uses the heuristic will meet the fault again
            const std::scoped_lock lock(mutex_);
            known_[which].tooSlow = true;
        }
        all.push_back(heuristic(which));
    }
    return all;
}

double OwnEstimates::estimate(std::size_t which, State state) {
    for (bool asked = false;; asked = true) {
        {
            const std::scoped_lock lock(mutex_);
            const auto& estimates = known_[which].estimates;
            if (const auto found = estimates.find(state); found != estimates.end())
                return found->second;
        }
        if (asked && !mayWait()) return 0;
        learn(which, {&state, 1});
    }
}

Heuristic OwnEstimates::heuristic(std::size_t which) {
    const std::scoped_lock lock(mutex_);
    Heuristic whole = known_[which].heuristic;
    whole.estimate = std::bind_front(&OwnEstimates::estimate, shared_from_this(), which);
    whole.prepare = std::bind_front(&Inquiry::learnAhead, shared(), which);
    return whole;
}

/// It is also quick once the heuristic check has asked for every estimate.
void OwnEstimates::certifyIfQuick(std::size_t which) {
    const double states = puzzle_->stateCount();
    Known& known = known_[which];
    bool allKnown = false;
    {
        const std::scoped_lock lock(mutex_);
        allKnown = static_cast<double>(known.estimates.size()) >= states;
        if (known.certified || (!allKnown && (known.tooSlow || states > mostStatesToCertify)))
            return;
    }
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + longestCertifying;
    const Progress withinDeadline{CancelScope::current(), [=](double /*fraction*/) {
                                      if (!allKnown && Clock::now() > deadline)
                                          throw SearchAborted{};
                                  }};
    Heuristic tried = heuristic(which);
    try {
        certify(tried, *puzzle_, GoalDistances(*puzzle_, {withinDeadline.cancel}), withinDeadline);
    } catch (const SearchAborted&) {
        const std::scoped_lock lock(mutex_);
        known.tooSlow = !withinDeadline.cancel.stop_requested();
        return;
    }
    tried.estimate = nullptr;
    tried.prepare = nullptr;
    const std::scoped_lock lock(mutex_);
    known.heuristic = std::move(tried);
    known.certified = true;
}

std::string OwnEstimates::questionOn(std::size_t which) const {
    const auto* host = dynamic_cast<const OwnHeuristicsHost*>(puzzle_.get());
    std::string goals =
        join(puzzle_->goalStates(), ",", [this](State goal) { return termFor(goal); });
    if (goals.empty()) goals = host ? host->termInPlaceOfGoal() : "none";
    return "estimate(" + prolog::stringLiteral(names_[which]) + ",[" + goals + "],";
}

std::string OwnEstimates::termFor(State state) const {
    const auto* host = dynamic_cast<const OwnHeuristicsHost*>(puzzle_.get());
    return host ? host->writeTerm(state) : puzzle_->writeState(state);
}

bool OwnEstimates::knows(std::size_t which, State state) const {
    return known_[which].estimates.contains(state);
}

void OwnEstimates::note(std::size_t which, State state, const prolog::Reply& answer) {
    auto& estimates = known_[which].estimates;
    if (estimates.size() >= mostEstimatesKept) estimates.clear();
    estimates[state] = answer.at(0).number(1);
}

} // namespace statewalk
