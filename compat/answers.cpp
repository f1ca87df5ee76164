#include "prompt/goals.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::prompt {
namespace {
/// Twenty rings have billions of states. A query that rejects them all must not hang.
constexpr int mostTries = 20'000;
} // namespace

Answers::Answers(std::vector<RelationCall> calls) : calls_(std::move(calls)) {
    variables_ = variablesIn(
        join(calls_, ",", [](const RelationCall& call) { return join(call.arguments, ","); }));
    std::erase_if(variables_, [](const std::string& name) { return name.starts_with('_'); });
}

std::optional<std::string> Answers::next() {
    if (!std::exchange(started_, true)) attemptNextCall({});
    for (int tries = 0; !attempts_.empty(); ++tries) {
        if (tries == mostTries)
            throw InputError(say("I tried %1 possibilities without finding an answer, and gave up. "
                                 "Try a smaller puzzle.",
                                 writeCount(mostTries)));
        const Attempt& attempt = attempts_.back();
        const std::optional<Arguments> fact = attempt.facts();
        if (!fact) {
            attempts_.pop_back();
            continue;
        }
        Bindings known = attempt.known;
        const auto matches = [&](const auto& pattern, const auto& value) {
            return match(pattern, value, known);
        };
        if (!std::ranges::equal(attempt.patterns, *fact, matches)) continue;
        if (attempts_.size() == calls_.size())
            return join(variables_, ",\n",
                        [&](const std::string& name) { return name + " = " + known[name]; });
        attemptNextCall(known);
    }
    return {};
}

void Answers::attemptNextCall(const Bindings& known) {
    const RelationCall& call = calls_[attempts_.size()];
    Arguments patterns;
    for (const std::string& argument : call.arguments)
        patterns.push_back(substitute(argument, known));
    Facts facts = call.relation(patterns);
    attempts_.push_back({std::move(patterns), std::move(facts), known});
}

Request interpret(const std::vector<Compound>& calls) {
    std::vector<RelationCall> relationCalls;
    for (const Compound& call : calls) {
        const std::optional<Goal> goal = builtInGoalFor(call);
        if (!goal) throw InputError(say("There is no built-in goal %1.", quote(call.name)));
        if (const auto* relation = std::get_if<Relation>(&goal->meaning)) {
            relationCalls.push_back({*relation, call.arguments});
            continue;
        }
        if (calls.size() > 1) throw InputError(say("Please type %1 on its own.", call.name));
        if (call.name == "help") return Help{};
        if (call.name == "halt") return Halt{};
        return std::get<Animate (*)(const Arguments&)>(goal->meaning)(call.arguments);
    }
    return Answers(std::move(relationCalls));
}

} // namespace statewalk::prompt
