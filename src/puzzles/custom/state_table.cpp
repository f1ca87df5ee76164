#include "puzzles/custom/state_table.h"

#include "search/core/probe.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::custom {
namespace {

constexpr std::size_t mostMovesFromAState = 2000;
constexpr std::size_t bytesForAKey = 96; ///< what a hash table spends on each, beside its text

void expectShort(const std::string& term) {
    if (term.size() > StateTable::longestTerm)
        throw SearchAborted{say("The rules made a state or a move that is longer than the limit of "
                                "%1 characters. It begins %2",
                                writeCount(StateTable::longestTerm), quote(term))};
}

} // namespace

State StateTable::add(const std::string& text, bool isGoal) {
    expectShort(text);
    const auto [place, isNew] = numbers_.try_emplace(text, entries_.size());
    if (isNew) {
        entries_.push_back({.text = &place->first, .isGoal = isGoal});
        textBytes_ += text.size();
    }
    return {place->second};
}

std::optional<State> StateTable::find(const std::string& text) const {
    const auto found = numbers_.find(text);
    return found == numbers_.end() ? std::nullopt : std::optional(State{found->second});
}

Move StateTable::addMove(const std::string& name) {
    expectShort(name);
    const auto [place, isNew] = moves_.try_emplace(name, static_cast<Move>(moveNames_.size()));
    if (isNew) {
        moveNames_.push_back(name);
        textBytes_ += 2 * name.size() + bytesForAKey;
    }
    return place->second;
}

/// A list of moves must say exactly where it leads. So if the rules give one name to several moves
/// from a state, the later ones are called name#2, name#3 and so on.
void StateTable::addSteps(State state, const prolog::Reply& records) {
    if (hasSteps(state)) return;
    std::vector<Step> answers;
    std::vector<Step> steps;
    for (const prolog::Record& record : records) {
        const Step answer{addMove(record[2]), add(record[1], record.is("goal")), record.number(3)};
        if (std::ranges::count(answers, answer) > 0) continue;
        if (answers.size() == mostMovesFromAState)
            throw SearchAborted{say("The rules give more than the limit of %1 moves from %2.",
                                    writeCount(mostMovesFromAState), quote(textOf(state)))};
        answers.push_back(answer);
        steps.push_back(answer);
        if (const auto namesakes = std::ranges::count(answers, answer.move, &Step::move);
            namesakes > 1)
            steps.back().move = addMove(record[2] + '#' + std::to_string(namesakes));
    }
    entries_[state.low].firstStep = steps_.size();
    entries_[state.low].stepCount = static_cast<int>(steps.size());
    steps_.insert(steps_.end(), steps.begin(), steps.end());
}

std::span<const Step> StateTable::stepsFrom(State state) const {
    return std::span(steps_).subspan(entry(state).firstStep, std::max(0, entry(state).stepCount));
}

std::size_t StateTable::bytes() const {
    return textBytes_ + entries_.size() * (sizeof(Entry) + bytesForAKey) +
           steps_.size() * sizeof(Step);
}

} // namespace statewalk::custom
