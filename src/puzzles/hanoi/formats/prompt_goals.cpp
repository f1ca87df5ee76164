#include "puzzles/hanoi/formats/prompt_goals.h"

#include "puzzles/hanoi/formats/notation.h"
#include "puzzles/hanoi/hanoi_puzzle.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/terms.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

using prompt::Arguments;
using prompt::Facts;

bool isKnown(const std::string& term) {
    return variablesIn(term).empty();
}

bool isNumber(const std::string& term) {
    return term.find_first_not_of("-0123456789") == std::string::npos;
}

bool namesRule(const std::string& term) {
    return std::ranges::count(ruleOption().inWindow, lowerCase(term), &OptionValue::value) > 0;
}

/// Empty unless the term is a whole number from `least` to `most`.
std::optional<int> readNumber(const std::string& term, int least, int most) {
    const std::optional<int> number = readWholeNumber(term);
    return number >= least && number <= most ? number : std::nullopt;
}

/// Also rewrites the term in the standard notation, so that it can be compared as text.
Position readState(std::string& term) {
    // The original allows a state without rings, which is no puzzle to the notation's reader.
    for (Towers bare{0, fewestPegs}; bare.pegs <= mostPegs; ++bare.pegs)
        if (term == writePosition(bare, {})) return {bare, {}};

    const Problem problem = readProblem({.kind = "hanoi", .start = term});
    term = writePosition(problem.towers, problem.start);
    return {problem.towers, problem.start};
}

/// The number asked for or, failing that, as many as the state shows.
int readPegs(const Arguments& arguments) {
    if (arguments.size() == 3) {
        if (const auto pegs = readNumber(arguments[1], fewestPegs, mostPegs)) return *pegs;
        throw InputError(say("hanoi_state needs a number of pegs from %1 to %2, not %3.",
                             fewestPegs, mostPegs, quote(arguments[1])));
    }
    const auto list = takeApart(arguments.back());
    return list ? std::clamp(static_cast<int>(list->arguments.size()), fewestPegs, mostPegs)
                : fewestPegs;
}

Facts listed(std::vector<Arguments> facts) {
    return [facts = std::move(facts), next = std::size_t{0}]() mutable {
        return next < facts.size() ? std::optional(facts[next++]) : std::nullopt;
    };
}

} // namespace

Facts hanoiStates(Arguments& arguments) {
    const auto rings = readNumber(arguments[0], 0, mostRings);
    if (!rings)
        throw InputError(say("hanoi_state needs a number of rings, up to %1, not %2. Try "
                             "hanoi_state(2,S).",
                             mostRings, quote(arguments[0])));
    if (isKnown(arguments.back())) {
        const Towers given = readState(arguments.back()).towers;
        return given == Towers{*rings, readPegs(arguments)} ? listed({arguments}) : listed({});
    }
    return [towers = Towers{*rings, readPegs(arguments)}, fact = arguments, state = State{},
            more = true]() mutable -> std::optional<Arguments> {
        if (!more) return {};
        fact.back() = writePosition(towers, state);
        more = advance(towers, state);
        return fact;
    };
}

Facts hanoiMoves(Arguments& arguments) {
    std::string& before = arguments[1];
    std::string& after = arguments[2];
    const bool forwards = isKnown(before);
    if (!forwards && !isKnown(after))
        throw InputError(say("hanoi_int works for any number of rings, so it needs to be told "
                             "how many you want. Put hanoi_state first:\n"
                             "    hanoi_state(2,State1), hanoi_int(Move,State1,State2)."));
    if (forwards && isKnown(after)) readState(after);

    const auto [towers, state] = readState(forwards ? before : after);
    const Rule rule =
        arguments.size() == 4 ? readRule({.options = {{"rule", arguments[3]}}}) : Rule::Classic;
    const HanoiPuzzle puzzle(towers, state, state, rule);
    std::vector<Step> steps;
    if (forwards)
        puzzle.successors(state, steps);
    else
        puzzle.predecessors(state, steps);
    std::ranges::sort(steps, {}, &Step::move);

    std::vector<Arguments> facts;
    for (const Step& step : steps) {
        const std::string other = puzzle.writeState(step.state);
        Arguments& fact = facts.emplace_back(arguments);
        fact[0] = puzzle.writeMove(step.move);
        fact[forwards ? 2 : 1] = other;
    }
    return listed(std::move(facts));
}

Setup hanoiSetup(const Arguments& arguments) {
    if (arguments.size() > 1 && namesRule(arguments.back())) {
        Setup setup = hanoiSetup({arguments.begin(), arguments.end() - 1});
        setup.options["rule"] = arguments.back();
        return setup;
    }
    Setup setup{.kind = "hanoi"};
    if (arguments.size() > 2) // the pegs' lists, without brackets round them all
        return {.kind = "hanoi", .start = '[' + join(arguments, ",") + ']'};
    if (!arguments.empty())
        (isNumber(arguments[0]) ? setup.options["rings"] : setup.start) = arguments[0];
    if (arguments.size() == 2)
        (isNumber(arguments[1]) ? setup.options["pegs"] : setup.goal) = arguments[1];
    return setup;
}

std::vector<prompt::Goal> promptGoals() {
    const auto animate = [](const Arguments& arguments) {
        return prompt::Animate{hanoiSetup(arguments)};
    };
    return {{"hanoi",
             1,
             prompt::Goal::anyNumber,
             +animate,
             {{"hanoi(3).", say("Move a tower of three rings.")},
              {"hanoi(5,4).", say("Move five rings, using four pegs.")},
              {"hanoi(3,adjacent).", say("Use a rule: adjacent or cyclic.")},
              {"hanoi([[1,3],[],[2]]).", say("Solve from this state. A goal may follow.")}}},
            {"hanoi_state",
             2,
             3,
             hanoiStates,
             {{"hanoi_state(2,S).", say("List the states of two rings.")},
              {"hanoi_state(2,4,S).", say("The same, on four pegs.")}}},
            {"hanoi_int",
             3,
             4,
             hanoiMoves,
             {{"hanoi_int(M,[[1,3],[],[2]],S).", say("List the moves from a state.")},
              {"hanoi_state(3,State1), hanoi_int(Move,State1,State2).",
               say("List the moves from every state.")}}}};
}

} // namespace statewalk::hanoi
