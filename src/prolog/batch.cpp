#include "prolog/batch.h"

#include "model/waiting.h"
#include "prolog/runaways.h"

#include <algorithm>

namespace statewalk::prolog {

std::vector<Reply> askAboutEach(const Program& program, const std::string& question,
                                std::span<const std::string> states) {
    if (program.hasRunAway()) states = states.first(1);
    const std::string request = question + std::to_string(states.size()) + ')';
    std::string terms;
    for (const std::string& state : states)
        terms.append("\n").append(state).append(" .");

    Reply reply;
    try {
        reply = states.size() == 1 ? askAndLocate(program, request, terms)
                                   : program.ask(request + '.' + terms);
    } catch (const Runaway&) {
        if (states.size() == 1) throw;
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

std::vector<Reply> askTwoEngines(const Program& program, const std::string& question,
                                 std::span<const std::string> states) {
    const std::size_t half = states.size() / 2;
    if (half == 0 || program.hasRunAway()) return askAboutEach(program, question, states);
    auto later = std::async(std::launch::async, [&, cancel = CancelScope::current()] {
        const CancelScope scope(cancel);
        try {
            return askAboutEach(program, question, states.subspan(half));
        } catch (const InputError&) {
            return std::vector<Reply>(); // nobody needs those states yet
        }
    });
    std::vector<Reply> answers = askAboutEach(program, question, states.first(half));
    if (answers.size() == half) std::ranges::move(later.get(), std::back_inserter(answers));
    return answers;
}

} // namespace statewalk::prolog
