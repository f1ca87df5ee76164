#include "prompt/supplied_facts.h"

#include "model/waiting.h"
#include "prompt/built_in_goals.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <utility>

namespace statewalk::prompt {
namespace {

Facts relationFacts(const std::string& name, Arguments& arguments) {
    const std::optional<Goal> goal = builtInGoalFor({name, arguments});
    const Relation* relation = goal ? std::get_if<Relation>(&goal->meaning) : nullptr;
    if (!relation)
        throw InputError(say("The built-in goal %1 cannot be joined to other goals, or used in a "
                             "rule. Please type it on its own.",
                             name));
    return (*relation)(arguments);
}

/// The moves that the built-in puzzle(Board) would play.
Facts solutionFacts(const std::string& board, double seconds,
                    const SuppliedFacts::Explain& explain) {
    const std::optional<Goal> goal = builtInGoalFor({"puzzle", {board}});
    if (!goal || board.find('/') == std::string::npos || !variablesIn(board).empty())
        throw InputError(say("Nothing defines solve/2. Statewalk supplies it only for a board of "
                             "tiles that is written as 0/8/1/2/4/3/7/6/5 is."));
    const Animate wanted = std::get<Animate (*)(const Arguments&)>(goal->meaning)({board});
    const PuzzlePtr puzzle = makePuzzle(wanted.setup);
    std::optional<Arguments> fact;
    if (const auto obstacle = puzzle->obstacle()) {
        explain(obstacle->reason());
    } else {
        const Outcome outcome =
            solve(*puzzle, {.algorithm = wanted.algorithm,
                            .budget = {.seconds = seconds, .cancel = CancelScope::current()}});
        if (!outcome.solved()) throw InputError(outcome.reason);
        fact = {board, puzzle->writeMoves(outcome.path)};
    }
    return [fact]() mutable { return std::exchange(fact, std::nullopt); };
}

std::string withoutSpaces(std::string text) {
    std::erase_if(text,
                  [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return text;
}

} // namespace

std::string SuppliedFacts::reply(const prolog::Record& record, double seconds,
                                 const Explain& explain) {
    if (record.is("more_facts")) return nextBatch(record.wholeNumber(1));
    OpenCall call;
    for (std::size_t field = 2; field < record.fields.size(); field += 2) {
        call.known.push_back(record[field] == "known");
        call.arguments.push_back(record[field + 1]);
    }
    call.facts = record[1] == "solve" ? solutionFacts(record[3], seconds, explain)
                                      : relationFacts(record[1], call.arguments);
    open_[++calls_] = std::move(call);
    return nextBatch(calls_);
}

// Twenty rings have billions of states, so the facts are made only as they are needed.
std::string SuppliedFacts::nextBatch(int number) {
    constexpr int batchSize = 64;
    const OpenCall& call = open_.at(number);
    std::vector<std::string> batch;
    for (int made = 0; made < batchSize; ++made) {
        const std::optional<Arguments> fact = call.facts();
        if (!fact) {
            open_.erase(number);
            break;
        }
        bool fits = true;
        std::vector<std::string> values;
        for (std::size_t i = 0; i < fact->size(); ++i) {
            if (call.known[i])
                fits = fits && withoutSpaces((*fact)[i]) == withoutSpaces(call.arguments[i]);
            else
                values.push_back(prolog::stringLiteral((*fact)[i]));
        }
        if (fits) batch.push_back('[' + join(values, ",") + ']');
    }
    return "facts([" + join(batch, ",") + "]," +
           (open_.contains(number) ? std::to_string(number) : "none") + ").";
}

} // namespace statewalk::prompt
