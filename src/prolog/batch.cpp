#include "prolog/batch.h"

#include "prolog/faults.h"

#include <algorithm>

namespace statewalk::prolog {
namespace {

/// Throws the error again, with the line at which the rules were busy if that can be found.
[[noreturn]] void blame(const Runaway& runaway, const Program& program, const std::string& question,
                        const std::string& state) {
    Reply reply;
    try {
        reply = program.ask("locate(" + question + "1)).\n" + state + " .", {.seconds = 0.5});
    } catch (const InputError&) {
        throw runaway;
    }
    if (reply.empty() || !reply.back().is("busy")) throw runaway;
    throw FaultyProgram({{.message = runaway.what(),
                          .line = reply.back().wholeNumber(2),
                          .added = reply.back()[1] == "2"}});
}

} // namespace

std::vector<Reply> askAboutEach(const Program& program, const std::string& question,
                                std::span<const std::string> states) {
    if (program.hasRunAway()) states = states.first(1);
    std::string request = question + std::to_string(states.size()) + ").";
    for (const std::string& state : states)
        request.append("\n").append(state).append(" .");

    Reply reply;
    try {
        reply = program.ask(request);
    } catch (const Runaway& runaway) {
        if (states.size() == 1) blame(runaway, program, question, states.front());
        return askAboutEach(program, question, states.first(1));
    }
    std::vector<Reply> answers(1);
    for (Record& record : reply) {
        if (record.is("next"))
            answers.emplace_back();
        else
            answers.back().push_back(std::move(record));
    }
    answers.resize(std::clamp<std::size_t>(answers.size() - 1, 1, states.size()));
    return answers;
}

} // namespace statewalk::prolog
