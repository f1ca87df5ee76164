#include "puzzles/custom/custom_puzzle.h"

#include "model/storyboard.h"
#include "prolog/faults.h"
#include "prolog/runaways.h"
#include "puzzles/custom/formats/bridge.h"
#include "puzzles/custom/formats/moves.h"
#include "puzzles/custom/solver/estimates.h"
#include "puzzles/custom/view/custom_stage.h"
#include "puzzles/custom/view/text_art.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <unordered_set>

namespace statewalk::custom {
namespace {

State ownStart(Rules& rules) {
    const std::vector<prolog::Record>& starts = rules.outline().starts;
    if (starts.empty())
        throw prolog::FaultyProgram(
            {{say("The rules have no start yet. Add a fact of the form start(State).")}});
    for (const prolog::Record& other : starts)
        if (other[1] != starts.front()[1])
            throw prolog::FaultyProgram(
                {{say("The rules give two starts, %1 and %2. Keep only one.",
                      quote(starts.front()[1]), quote(other[1]))}});
    return rules.add(starts.front()[1], starts.front()[2] == "goal");
}

std::string firstFewOf(const std::vector<std::string>& names, std::string_view separator) {
    constexpr std::size_t most = 8;
    return join(names | std::views::take(most), separator) + (names.size() > most ? ", ..." : "");
}

} // namespace

CustomPuzzle::CustomPuzzle(std::shared_ptr<Rules> rules, const std::string& start,
                           const std::string& goal)
    : rules_(std::move(rules)) {
    expectThreeParts(rules_->program(), start, goal);
    start_ = start.empty() ? ownStart(*rules_) : blaming(say("The start cannot be read."), [&] {
        return rules_->readState(start);
    });
    if (!goal.empty())
        chosenGoal_ =
            blaming(say("The goal cannot be read."), [&] { return rules_->readState(goal); });
    space_ = std::make_shared<Space>(rules_, start_);
    // A fault that lies beyond a goal may never be met, so it is only a warning.
    if (!firstLook().faults.empty() &&
        std::ranges::none_of(firstLook().states, [this](State state) { return isGoal(state); }))
        throw prolog::FaultyProgram(firstLook().faults);
    findGoals();
    readWords();
    illustrator_ = std::make_shared<Illustrator>(rules_, firstLook(), goals_);
    heuristics_ = estimatesOf(rules_);
    if (firstLook().complete) certifyAll(heuristics_, *this);
}

void CustomPuzzle::findGoals() {
    const Outline& outline = rules_->outline();
    const bool named = !outline.hasGoalRule && outline.goalPatterns.empty();
    if (chosenGoal_)
        goals_ = {*chosenGoal_};
    else if (named)
        for (const std::string& text : outline.goalStates)
            goals_.push_back(rules_->add(text, true));
    else if (firstLook().complete)
        std::ranges::copy_if(firstLook().states, std::back_inserter(goals_),
                             [this](State state) { return isGoal(state); });
    oneGoal_ = goals_.size() == 1 && (chosenGoal_ || named);
}

void CustomPuzzle::readWords() {
    constexpr std::size_t mostSentences = 12;
    constexpr int longestSentence = 300;
    const prolog::Program& program = rules_->program();
    if (!program.defines("goal_words", 1) && !program.defines("rule_words", 1)) return;
    for (const prolog::Record& record : prolog::askAndLocate(program, "words")) {
        std::vector<std::string>& words = record.is("goal_words") ? goalWords_ : ruleWords_;
        const std::string text = record.line(1, longestSentence);
        if (!text.empty() && words.size() < mostSentences) words.push_back(text);
    }
}

bool CustomPuzzle::isGoal(State state) const {
    return chosenGoal_ ? state == *chosenGoal_ : rules_->isGoal(state);
}

State CustomPuzzle::goal() const {
    return oneGoal_ ? goals_.front() : Puzzle::goal();
}

void CustomPuzzle::successors(State state, std::vector<Step>& steps) const {
    rules_->successors(state, steps);
}

bool CustomPuzzle::costsAreEqual() const {
    return !rules_->outline().hasCosts || (firstLook().complete && firstLook().costsAreEqual);
}

void CustomPuzzle::predecessors(State state, std::vector<Step>& steps) const {
    const Reachable& whole = space_->whole();
    if (!whole.complete)
        throw InputError(say("Rules can be searched backwards only if they lead to at most %1 "
                             "states, and these lead to more.",
                             writeCount(Reachable::wholeSpace.states)));
    const auto found = whole.predecessors.find(state);
    steps = found == whole.predecessors.end() ? std::vector<Step>() : found->second;
}

PreferredSearch CustomPuzzle::preferredSearch() const {
    return {"astar", std::ranges::find_if(heuristics_, &Heuristic::admissible)->name};
}

double CustomPuzzle::stateCount() const {
    const Reachable& whole = space_->whole();
    return whole.complete ? static_cast<double>(whole.states.size())
                          : std::numeric_limits<double>::infinity();
}

void CustomPuzzle::forEachState(const std::function<bool(State)>& visit) const {
    for (const State state : space_->whole().states)
        if (!visit(state)) return;
}

State CustomPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    const Reachable& known = space_->whole();
    return pickByDistance(*this, known.states, known.predecessors, difficulty, random);
}

std::vector<Move> CustomPuzzle::readMoves(std::string_view text) const {
    return readMovesFrom(start_, text, *rules_);
}

std::string CustomPuzzle::successorOrder() const {
    return say("as the step rules give them, from the top down");
}

std::string CustomPuzzle::explainMoves() const {
    std::vector<std::string> names;
    std::unordered_set<Move> seen;
    for (const State state : firstLook().states | std::views::take(30))
        if (isReady(state))
            for (const Step& step : stepsFrom(state))
                if (seen.insert(step.move).second) names.push_back(writeMove(step.move));
    return names.empty() ? say("The rules allow no move from the start.")
                         : say("Moves are written like this: %1.", firstFewOf(names, ", "));
}

std::string CustomPuzzle::goalInWords() const {
    if (!chosenGoal_ && !goalWords_.empty()) return join(goalWords_, " ");
    if (oneGoal_) return {};
    const Outline& outline = rules_->outline();
    if (outline.hasGoalRule || (outline.goalStates.empty() && outline.goalPatterns.empty()))
        return say("Reach any state for which the rule goal is true.");
    std::vector<std::string> goals = outline.goalStates;
    goals.insert(goals.end(), outline.goalPatterns.begin(), outline.goalPatterns.end());
    const std::string listed = firstFewOf(goals, say(" or "));
    return outline.goalPatterns.empty() ? say("Reach %1.", listed)
                                        : say("Reach %1, where _ can be anything.", listed);
}

std::vector<std::string> CustomPuzzle::ruleInWords() const {
    return ruleWords_.empty() ? Puzzle::ruleInWords() : ruleWords_;
}

std::unique_ptr<Stage> CustomPuzzle::stage() const {
    return makeCustomStage(shared_from_this(), illustrator_, join(ruleWords_, " "));
}

std::unique_ptr<Storyboard> CustomPuzzle::storyboard() const {
    return illustrator_->usesDraw() ? makeShapeStoryboard(shared_from_this(), illustrator_)
                                    : Puzzle::storyboard();
}

std::string CustomPuzzle::textPicture(State state) const {
    return textArt(*illustrator_, state, writeState(state));
}

std::string CustomPuzzle::ruleAsCode() const {
    return join(rules_->outline().stepClauses, "\n");
}

std::string CustomPuzzle::summary() const {
    const std::size_t states = firstLook().states.size();
    if (!firstLook().complete)
        return say("The rules lead to at least %1 states.",
                   writeCount(std::min(states, Reachable::firstLook.states)));
    return states == 1 ? say("The rules lead nowhere from the start.")
                       : say("The rules lead to %1 states.", writeCount(states));
}

std::vector<SourceFault> CustomPuzzle::faults() const {
    std::vector<SourceFault> warnings = rules_->outline().warnings;
    for (const SourceFault& fault : firstLook().faults)
        warnings.emplace_back(fault).warning = true;
    return warnings;
}

PuzzlePtr CustomPuzzle::between(State start, State goal) const {
    auto other = std::make_shared<CustomPuzzle>(*this);
    other->start_ = start;
    if (goal == this->goal()) return other;
    other->chosenGoal_ = goal;
    other->findGoals();
    other->heuristics_ = estimatesOf(rules_); // what was shown for the old goal no longer holds
    return other;
}

/// The program's own start and goal are left out, so that they follow an edit of the program.
Setup CustomPuzzle::setup() const {
    const prolog::Source& source = rules_->program().source();
    const std::vector<prolog::Record>& starts = rules_->outline().starts;
    Setup setup{.kind = kindName(), .source = source.text};
    if (starts.size() != 1 || starts.front()[1] != writeState(start_))
        setup.start = writeState(start_);
    if (chosenGoal_) setup.goal = writeState(*chosenGoal_);
    if (!source.added.empty()) setup.options["with"] = source.added;
    return setup;
}

} // namespace statewalk::custom
