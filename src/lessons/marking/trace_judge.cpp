#include "lessons/marking/trace_judge.h"

#include "lessons/marking/free_ties.h"
#include "lessons/marking/model_answer.h"
#include "lessons/marking/state_list.h"
#include "lessons/marking/written_trace.h"
#include "search/core/courses.h"
#include "search/core/switches.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

/// One pupil's trace, and what was asked.
struct TraceAnswer {
    PuzzlePtr puzzle;
    std::vector<State> states;
    TraceExtent extent;
    Budget budget;

    /// Whether the answer may stop where it does, although the search would take `next`.
    [[nodiscard]] bool mayStopBefore(State next, bool nextIsLast) const {
        return (extent.steps > 0 && std::ssize(states) >= extent.steps) ||
               (nextIsLast && !states.empty() && puzzle->isGoal(next));
    }
};

/// Where an answer first differs from the right one, and why that is wrong.
struct Slip {
    std::size_t index = 0;
    std::string why;
};

/// Empty if the budget is spent before the search is longer than the answer.
std::optional<ModelAnswer> modelFor(const TraceAnswer& answer, const SearchConfig& search) {
    ModelAnswer model = modelAnswer(answer.puzzle, search, answer.states.size(),
                                    answer.extent.onlyExpansions, answer.budget);
    if (!model.complete && model.steps.size() <= answer.states.size()) return {};
    return model;
}

Decision decisionAt(const ModelAnswer& model, const TraceAnswer& answer, std::size_t index) {
    const Trace& trace = model.trace;
    const int cursor = model.steps[index].begins - 1;
    const Trace::Round& round = trace.roundAt(cursor);
    Decision decision{.taken = std::span(answer.states).first(index)};
    std::vector<int> waiting = trace.frontierAt(cursor, Trace::defaultCap);
    waiting.insert(waiting.begin(), model.steps[index].node);
    for (const int node : waiting) {
        const Trace::Entry& entry = trace.nodes()[node];
        decision.frontier.push_back({entry.state, entry.g, entry.h, entry.depth});
    }
    while (model.steps[decision.roundBegan].begins < round.begins)
        ++decision.roundBegan;
    for (int node = round.first; node < round.end; ++node)
        if (trace.role(node, cursor) == Role::CutOff)
            decision.givenUp.push_back(trace.nodes()[node].state);
    return decision;
}

Slip goesOnTooLong(const TraceAnswer& answer, std::size_t index) {
    if (index == 0) return {index, say("The search takes no node at all.")};
    return {index, say("The search has already ended, at %1.",
                       answer.puzzle->writeState(answer.states[index - 1]))};
}

Slip stopsEarly(const TraceAnswer& answer, State next) {
    if (answer.states.empty()) return {0, say("There is no answer.")};
    return {answer.states.size(),
            say("The answer stops early. %1 comes next.", answer.puzzle->writeState(next))};
}

std::string whyNotAt(const ModelAnswer& model, const TraceAnswer& answer, std::size_t index) {
    const Trace& trace = model.trace;
    const Trace::Visit& visit = model.steps[index];
    const std::string next = answer.puzzle->writeState(model.stateAt(index));
    if (index == 0) return say("The search begins with %1.", next);
    if (trace.at(visit.begins).event == Event::Found)
        return say("The search stops as soon as it generates the goal, %1.", next);
    if (trace.algorithm().searchesBackwards)
        return say("The two halves of the search take %1 next.", next);
    if (trace.nodes()[visit.node].parent == Trace::none)
        return say("This round is over, and the next begins again at %1.", next);
    return whyNotNext(answer.states[index], decisionAt(model, answer, index), trace);
}

std::string shouldBe(const TraceAnswer& answer, std::size_t index, State next) {
    return say("Step %1 should be %2, not %3.", index + 1, answer.puzzle->writeState(next),
               answer.puzzle->writeState(answer.states[index]));
}

std::optional<Slip> firstSlip(const ModelAnswer& model, const TraceAnswer& answer) {
    const std::size_t written = answer.states.size();
    for (std::size_t index = 0; index < written; ++index) {
        if (index == model.steps.size()) return goesOnTooLong(answer, index);
        if (model.stateAt(index) != answer.states[index])
            return Slip{index, shouldBe(answer, index, model.stateAt(index)) + ' ' +
                                   whyNotAt(model, answer, index)};
    }
    if (written == model.steps.size()) return {};
    const bool oneIsLeft = written + 1 == model.steps.size() && model.trace.outcome().solved();
    if (answer.mayStopBefore(model.stateAt(written), oneIsLeft)) return {};
    return stopsEarly(answer, model.stateAt(written));
}

std::optional<Slip> firstSlipWithFreeTies(const Trace& trace, const TraceAnswer& answer) {
    const FreeRun run = followTies(trace, answer.states);
    const std::size_t index = run.rightSteps;
    const bool allRight = index == answer.states.size();
    if (run.ended) return allRight ? std::optional<Slip>() : goesOnTooLong(answer, index);
    const State next = run.decision.frontier.front().state;
    if (!allRight)
        return Slip{index, shouldBe(answer, index, next) + ' ' +
                               whyNotNext(answer.states[index], run.decision, trace)};
    if (answer.mayStopBefore(next, !trace.rules().ignoresGoal)) return {};
    return stopsEarly(answer, next);
}

bool isRightUnder(const TraceAnswer& answer, const SearchConfig& search) {
    try {
        const auto model = modelFor(answer, search);
        return model && !firstSlip(*model, answer);
    } catch (const InputError&) {
        return false; // there is no search under those rules
    }
}

/// Tries every other course, and then each switch by itself.
void addOtherConventions(Mark& mark, const TraceAnswer& answer, const SearchConfig& search) {
    std::vector<std::string> courseTitles;
    const auto tryCourse = [&](const std::string& name, const std::string& title) {
        SearchConfig other = search;
        other.set("course", name);
        for (const Switch which : {Switch::Order, Switch::TieBreak, Switch::GoalTest,
                                   Switch::TreeSearch, Switch::CheaperPath}) {
            copySwitch(which, {}, other.rules);
            other.rules.chosen.erase(which);
        }
        if (!isRightUnder(answer, other)) return;
        mark.rightUnder.push_back("course " + name);
        courseTitles.push_back(title);
    };
    tryCourse("none", say("Statewalk's defaults"));
    for (const Course& course : courses())
        tryCourse(course.name, say("%1 (%2)", course.title, course.name));
    if (!courseTitles.empty())
        mark.reason +=
            ' ' + say("It would be right under the rules of: %1.", join(courseTitles, "; "));

    std::vector<std::string> changes;
    for (const SwitchInfo& info : switches())
        for (const SwitchInfo::Value& value : info.values) {
            if (info.which == Switch::IgnoreGoal && answer.puzzle->isGoal(answer.states.back()))
                continue; // that pupil did stop at the goal
            SearchConfig other = search;
            other.set(info.name, value.name);
            if (!isRightUnder(answer, other)) continue;
            mark.rightUnder.push_back(info.name + ' ' + value.name);
            changes.push_back(
                say("“%1: %2” (%3)", info.title, value.title, mark.rightUnder.back()));
            break; // one value of a switch is enough to name
        }
    if (!changes.empty())
        mark.reason += ' ' + say("It would be right if one rule were changed, to %1.",
                                 join(changes, say(" or ")));
}

std::vector<State> statesOn(const Path& path) {
    std::vector<State> along;
    for (int moves = 0; moves <= path.length(); ++moves)
        along.push_back(path.stateAfter(moves));
    return along;
}

bool isPathFound(const Trace& trace, const std::vector<State>& states) {
    return trace.outcome().solved() && statesOn(trace.outcome().path) == states;
}

Mark markOrder(const TraceAnswer& answer, const SearchConfig& search) {
    const auto model = modelFor(answer, search);
    if (!model) throw InputError(say("The search met a limit before the end of this answer."));
    std::optional<Slip> slip = firstSlip(*model, answer);
    if (!slip) return {Mark::Verdict::Right, say("The order is right.")};

    if (leavesTiesOpen(search)) {
        const std::optional<Slip> later = firstSlipWithFreeTies(model->trace, answer);
        if (!later)
            return {Mark::Verdict::Right,
                    say("The order is right. It breaks a tie in its own way, which "
                        "is allowed, because the course has no rule for ties.")};
        if (later->index > slip->index) slip = later;
    }
    Mark mark{.verdict = Mark::Verdict::Wrong,
              .reason = slip->why,
              .firstWrong = static_cast<int>(slip->index) + 1};
    if (isPathFound(model->trace, answer.states))
        mark.reason += ' ' + say("The pupil gave the path that the search finds, but the question "
                                 "asks for the order in which it takes nodes.");
    if (!answer.states.empty()) addOtherConventions(mark, answer, search);
    return mark;
}

/// The first step of a right order whose path is not the one that the search took.
std::optional<Mark> markWrongPath(const WrittenTrace& written, const ModelAnswer& model,
                                  const Puzzle& puzzle) {
    for (std::size_t step = 0; step < std::min(written.paths.size(), model.steps.size()); ++step) {
        std::vector<State> path;
        for (int node = model.steps[step].node; node != Trace::none;
             node = model.trace.nodes()[node].parent)
            path.insert(path.begin(), model.trace.nodes()[node].state);
        if (path != written.paths[step])
            return Mark{.verdict = Mark::Verdict::Wrong,
                        .reason = say("The order is right, but the path at step %1 should be %2.",
                                      step + 1, writeStateList(puzzle, path)),
                        .firstWrong = static_cast<int>(step) + 1};
    }
    return {};
}

/// Adds the verdict on the path to the goal, and on its cost.
void markPathToGoal(Mark& mark, const WrittenTrace& written, const Trace& trace, bool tiesAreOpen) {
    if (!trace.outcome().solved()) {
        mark.reason += ' ' + say("The search finds no path, so the path is not marked.");
        return;
    }
    const Puzzle& puzzle = *trace.puzzle();
    const Path& found = trace.outcome().path;
    const auto isItsCost = [&](double cost) {
        return !cheaper(cost, found.cost()) && !cheaper(found.cost(), cost);
    };
    const std::optional<Path> walk = walkThrough(puzzle, written.solution);
    const bool isAsGood =
        walk && walk->start == found.start && puzzle.isGoal(walk->end()) && isItsCost(walk->cost());
    if (!isPathFound(trace, written.solution) && !(tiesAreOpen && isAsGood)) {
        mark.verdict = Mark::Verdict::Wrong;
        mark.rightUnder.clear();
        mark.reason += ' ' + say("The path should be %1.", writeStateList(puzzle, statesOn(found)));
    } else if (written.cost && !isItsCost(*written.cost)) {
        mark.verdict = Mark::Verdict::Wrong;
        mark.rightUnder.clear();
        mark.reason +=
            ' ' + say("The path is right, but it costs %1, not %2.", found.cost(), *written.cost);
    } else {
        mark.reason += ' ' + say("The path is right.");
    }
}

Mark markReading(const WrittenTrace& written, const TraceAnswer& answer,
                 const SearchConfig& search) {
    constexpr std::size_t mostStepsToGoal = 10'000;
    Mark mark = markOrder(answer, search);
    if (written.paths.empty() && written.solution.empty()) return mark;
    const std::size_t steps = written.solution.empty() ? written.paths.size() : mostStepsToGoal;
    const ModelAnswer model =
        modelAnswer(answer.puzzle, search, steps, answer.extent.onlyExpansions, answer.budget);
    if (mark.verdict == Mark::Verdict::Right && !leavesTiesOpen(search))
        mark = markWrongPath(written, model, *answer.puzzle).value_or(mark);
    if (!written.solution.empty())
        markPathToGoal(mark, written, model.trace, leavesTiesOpen(search));
    return mark;
}

} // namespace

Mark markTrace(const PuzzlePtr& puzzle, const SearchConfig& search, TraceExtent extent,
               std::string_view text, const Budget& budget) {
    search.expectSuits(*puzzle);
    std::vector<Mark> marks;
    for (const WrittenTrace& written : readTrace(*puzzle, text))
        marks.push_back(markReading(written, {puzzle, written.order, extent, budget}, search));
    const auto right = std::ranges::find(marks, Mark::Verdict::Right, &Mark::verdict);
    return right == marks.end() ? marks.front() : *right;
}

} // namespace statewalk
