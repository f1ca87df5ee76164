#include "puzzles/custom/rules.h"

#include "model/waiting.h"
#include "prolog/runaways.h"
#include "search/core/probe.h"
#include "text/message.h"

namespace statewalk::custom {
namespace {
constexpr std::size_t mostMegabytesOfStates = 256;
} // namespace

std::string Rules::textOf(State state) const {
    const std::scoped_lock lock(mutex_);
    return table_.textOf(state);
}

std::string Rules::nameOf(Move move) const {
    const std::scoped_lock lock(mutex_);
    return table_.moveNames().at(move);
}

std::vector<std::string> Rules::moveNames(Move from) const {
    const std::scoped_lock lock(mutex_);
    return {table_.moveNames().begin() + from, table_.moveNames().end()};
}

bool Rules::isGoal(State state) const {
    const std::scoped_lock lock(mutex_);
    return table_.isGoal(state);
}

bool Rules::knowsSuccessors(State state) const {
    const std::scoped_lock lock(mutex_);
    return table_.hasSteps(state);
}

std::optional<State> Rules::find(const std::string& text) const {
    const std::scoped_lock lock(mutex_);
    return table_.find(text);
}

State Rules::add(const std::string& text, bool isGoal) {
    const std::scoped_lock lock(mutex_);
    return table_.add(text, isGoal);
}

void Rules::successors(State state, std::vector<Step>& steps) {
    if (!knowsSuccessors(state)) expand({&state, 1});
    const std::scoped_lock lock(mutex_);
    const std::span known = table_.stepsFrom(state);
    steps.assign(known.begin(), known.end());
}

void Rules::expand(std::span<const State> states) {
    {
        const std::scoped_lock lock(mutex_);
        if (states.empty() || knows(Successors, states.front())) return;
        // Only searches are refused, so that play by hand can go on.
        if (mayWait() && table_.bytes() > mostMegabytesOfStates << 20)
            throw SearchAborted{
                say("The rules have made %1 states, which fill the limit of %2 MB. The puzzle may "
                    "have no end.",
                    writeCount(table_.size()), mostMegabytesOfStates)};
    }
    learn(Successors, states);
}

/// The states that were seen just after this one are usually the next to need an estimate.
double Rules::estimate(std::size_t which, State state) {
    std::vector<State> batch;
    {
        const std::scoped_lock lock(mutex_);
        if (knows(Estimate + which, state)) return estimates_[which][state.low];
        for (State next = state; next.low < table_.size() && batch.size() < largestBatch;
             ++next.low)
            batch.push_back(next);
    }
    learn(Estimate + which, batch);
    const std::scoped_lock lock(mutex_);
    return knows(Estimate + which, state) ? estimates_[which][state.low] : 0;
}

std::shared_ptr<const Look> Rules::lookOf(State state) {
    learn(Looks, {&state, 1});
    const std::scoped_lock lock(mutex_);
    return knows(Looks, state) ? looks_.at(state) : nullptr;
}

void Rules::lookAt(std::span<const State> states) {
    for (; !states.empty(); states = states.subspan(1))
        learn(Looks, states);
}

State Rules::readState(const std::string& text) {
    if (const auto known = find(text)) return *known;
    const prolog::Reply reply =
        prolog::askAndLocate(program_, "state(" + prolog::stringLiteral(text) + ')');
    return add(reply.at(0)[1], reply.at(0)[2] == "goal");
}

Move Rules::readMove(const std::string& text) {
    const prolog::Reply reply = program_.ask("move(" + prolog::stringLiteral(text) + ").");
    const std::scoped_lock lock(mutex_);
    return table_.addMove(reply.at(0)[1]);
}

std::string Rules::questionOn(std::size_t topic) const {
    if (topic == Successors) return "expand(";
    if (topic == Looks) return "look(";
    return "estimate(" + prolog::stringLiteral(outline_.estimates[topic - Estimate]) + ',';
}

bool Rules::knows(std::size_t topic, State state) const {
    if (topic == Successors) return table_.hasSteps(state);
    if (topic == Looks) return looks_.contains(state);
    const std::vector<double>& values = estimates_[topic - Estimate];
    return state.low < values.size() && values[state.low] >= 0;
}

void Rules::note(std::size_t topic, State state, const prolog::Reply& answer) {
    if (topic == Successors) {
        table_.addSteps(state, answer);
    } else if (topic == Looks) {
        std::span records = answer;
        prolog::Term term = prolog::takeTerm(records);
        looks_[state] =
            std::make_shared<Look>(Look{std::move(term), prolog::takeTerm(records).parts});
    } else {
        std::vector<double>& values = estimates_[topic - Estimate];
        values.resize(table_.size(), -1);
        values[state.low] = answer.at(0).number(1);
    }
}

} // namespace statewalk::custom
