#include "prompt/built_in_goals.h"

#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::prompt {

std::vector<Goal> builtInGoals() {
    std::vector<Goal> goals;
    for (const PuzzleKind& kind : catalog())
        goals.insert(goals.end(), kind.promptGoals.begin(), kind.promptGoals.end());
    goals.push_back({"help", 0, Goal::anyNumber, {}, {{"help.", say("Show this list.")}}});
    goals.push_back({"halt", 0, Goal::anyNumber, {}, {{"halt.", say("Leave the prompt.")}}});
    return goals;
}

std::optional<Goal> builtInGoalFor(const Compound& call) {
    const std::vector<Goal> goals = builtInGoals();
    const auto goal = std::ranges::find(goals, call.name, &Goal::name);
    if (goal == goals.end()) return {};
    const auto count = std::ssize(call.arguments);
    if (count < goal->fewestArguments || count > goal->mostArguments)
        throw InputError(say("That is the wrong number of arguments for %1. Try this:\n    %2",
                             goal->name, goal->examples.front().first));
    return *goal;
}

std::string helpText() {
    constexpr std::size_t exampleWidth = 34;
    std::string text = say("These are the goals that I know:") + "\n\n";
    for (const Goal& goal : builtInGoals()) {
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
