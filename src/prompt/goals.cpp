#include "prompt/goals.h"

#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::prompt {
namespace {

/// Every puzzle's goals, and then the prompt's own help and halt, whose `meaning` is not used.
std::vector<Goal> allGoals() {
    std::vector<Goal> goals;
    for (const PuzzleKind& kind : catalog())
        goals.insert(goals.end(), kind.promptGoals.begin(), kind.promptGoals.end());
    goals.push_back({"help", 0, Goal::anyNumber, {}, {{"help.", say("Show this list.")}}});
    goals.push_back({"halt", 0, Goal::anyNumber, {}, {{"halt.", say("Leave the prompt.")}}});
    return goals;
}

Goal goalFor(const Compound& call) {
    const std::vector<Goal> goals = allGoals();
    const auto goal = std::ranges::find(goals, call.name, &Goal::name);
    if (goal == goals.end())
        throw InputError(say("Sorry, I only look like Prolog, and I do not know %1. Type help. to "
                             "see the goals that I do know.",
                             quote(call.name)));
    const auto count = std::ssize(call.arguments);
    if (count < goal->fewestArguments || count > goal->mostArguments)
        throw InputError(say("That is the wrong number of arguments for %1. Try this:\n    %2",
                             goal->name, goal->examples.front().first));
    return *goal;
}

Request requestOf(const Goal& goal, const Arguments& arguments) {
    if (goal.name == "help") return Help{};
    if (goal.name == "halt") return Halt{};
    return std::get<Animate (*)(const Arguments&)>(goal.meaning)(arguments);
}

} // namespace

Request interpret(const std::vector<Compound>& calls) {
    std::vector<RelationCall> relationCalls;
    for (const Compound& call : calls) {
        const Goal goal = goalFor(call);
        if (const auto* relation = std::get_if<Relation>(&goal.meaning))
            relationCalls.push_back({*relation, call.arguments});
        else if (calls.size() == 1)
            return requestOf(goal, call.arguments);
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
    for (const Goal& goal : allGoals()) {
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
