#include "prompt/goals.h"

#include "prompt/hanoi_goals.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace statewalk::prompt {
namespace {

/// A goal that does something, and so must be a query by itself.
using Command = Request (*)(const Arguments& arguments);

constexpr int anyNumber = std::numeric_limits<int>::max();

struct Goal {
    std::string_view name;
    int fewestArguments;
    int mostArguments;
    std::variant<Command, Relation> meaning;
    std::vector<std::pair<std::string, std::string>> examples; ///< each with what it does
};

Request animateTiles(const Arguments& arguments) {
    // No board has just two tiles, so any other number of arguments is a board with commas.
    const Setup setup = arguments.size() == 2 ? Setup{"tiles", arguments[0], arguments[1]}
                                              : Setup{"tiles", join(arguments, ",")};
    // The original's solver where it can work, as in the original.
    const bool original = !whyUnsuitable(findAlgorithm("fisher"), *makePuzzle(setup));
    return Animate{setup, original ? "fisher" : "auto"};
}

Request animateHanoi(const Arguments& arguments) {
    return Animate{hanoiSetup(arguments), "auto"};
}

Request animateQueens(const Arguments& arguments) {
    Setup setup{.kind = "queens"};
    const bool sized = !arguments[0].starts_with('[');
    if (sized) setup.options["size"] = arguments[0];
    setup.start = join(Arguments(arguments.begin() + (sized ? 1 : 0), arguments.end()), ",");
    return Animate{setup, "auto"};
}

Request animateMaze(const Arguments& arguments) {
    Setup setup{.kind = "maze"};
    if (arguments.size() == 1) setup.options["seed"] = arguments[0];
    if (arguments.size() >= 2) setup.options["size"] = arguments[0] + "x" + arguments[1];
    if (arguments.size() == 3) setup.options["seed"] = arguments[2];
    return Animate{setup, "auto"};
}

Request animateRoute(const Arguments& arguments) {
    return Animate{{"graph", arguments[0], arguments[1]}, "auto"};
}

template <class Order>
Request simply(const Arguments& /*arguments*/) {
    return Order{};
}

const std::vector<Goal>& goals() {
    // clang-format off
    static const std::vector<Goal> table{
        {"puzzle", 1, anyNumber, animateTiles,
         {{"puzzle(0/8/1/2/4/3/7/6/5).", say("Solve a board, and step through the moves.")},
          {"puzzle(123405786, blank-last).", say("The same, for a goal of your choice.")}}},
        {"hanoi", 1, anyNumber, animateHanoi,
         {{"hanoi(3).", say("Move a tower of three rings.")},
          {"hanoi(5,4).", say("Move five rings, using four pegs.")},
          {"hanoi(3,adjacent).", say("Use a rule: adjacent or cyclic.")},
          {"hanoi([[1,3],[],[2]]).", say("Solve from this state. A goal may follow.")}}},
        {"hanoi_state", 2, 3, hanoiStates,
         {{"hanoi_state(2,S).", say("List the states of two rings.")},
          {"hanoi_state(2,4,S).", say("The same, on four pegs.")}}},
        {"hanoi_int", 3, 4, hanoiMoves,
         {{"hanoi_int(M,[[1,3],[],[2]],S).", say("List the moves from a state.")},
          {"hanoi_state(3,State1), hanoi_int(Move,State1,State2).",
           say("List the moves from every state.")}}},
        {"queens", 1, anyNumber, animateQueens,
         {{"queens(8).", say("Place eight queens. A start may follow.")}}},
        {"maze", 0, 3, animateMaze,
         {{"maze.", say("Walk through a maze.")},
          {"maze(31,61,7).", say("Make one of 31 by 61 cells, from seed 7.")}}},
        {"route", 2, 2, animateRoute,
         {{"route(arad,bucharest).", say("Find the cheapest route across Romania.")}}},
        {"help", 0, anyNumber, simply<Help>, {{"help.", say("Show this list.")}}},
        {"halt", 0, anyNumber, simply<Halt>, {{"halt.", say("Leave the prompt.")}}},
    };
    // clang-format on
    return table;
}

const Goal& goalFor(const Compound& call) {
    const auto goal = std::ranges::find(goals(), call.name, &Goal::name);
    if (goal == goals().end())
        throw InputError(say("Sorry, I only look like Prolog, and I do not know %1. Type help. to "
                             "see the goals that I do know.",
                             quote(call.name)));
    const auto count = std::ssize(call.arguments);
    if (count < goal->fewestArguments || count > goal->mostArguments)
        throw InputError(say("That is the wrong number of arguments for %1. Try this:\n    %2",
                             goal->name, goal->examples.front().first));
    return *goal;
}

} // namespace

Request interpret(const std::vector<Compound>& calls) {
    std::vector<RelationCall> relationCalls;
    for (const Compound& call : calls) {
        const Goal& goal = goalFor(call);
        if (const auto* relation = std::get_if<Relation>(&goal.meaning))
            relationCalls.push_back({*relation, call.arguments});
        else if (calls.size() == 1)
            return std::get<Command>(goal.meaning)(call.arguments);
        else
            throw InputError(say("Sorry, I only look like Prolog, and I cannot join %1 to other "
                                 "goals. Please type it on its own.",
                                 goal.name));
    }
    return Answers(std::move(relationCalls));
}

std::string helpText() {
    constexpr std::size_t exampleWidth = 34;
    std::string text = say("These are the goals that I know:") + "\n\n";
    for (const Goal& goal : goals()) {
        for (const auto& [example, meaning] : goal.examples) {
            std::string line = "  " + example;
            if (line.size() >= exampleWidth) text += std::exchange(line, "") + '\n';
            line.resize(exampleWidth, ' ');
            text += line + meaning + '\n';
        }
    }
    return text + '\n' +
           say("Press ; for the next answer, ENTER for the next move, and Ctrl+C to stop.") + '\n';
}

} // namespace statewalk::prompt
