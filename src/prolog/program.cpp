#include "prolog/program.h"

#include "model/waiting.h"
#include "prolog/faults.h"
#include "prolog/runaways.h"
#include "prolog/syntax_errors.h"
#include "search/core/probe.h"
#include "text/message.h"

#include <algorithm>
#include <cmath>

namespace statewalk::prolog {

namespace {

/// A file that is not Prolog at all has a fault on every line, and nobody reads them all.
bool isFull(const Loaded& loaded, const Record& next) {
    constexpr std::ptrdiff_t mostOfAKind = 50;
    return std::ranges::count(loaded.faults, next.is("warning"), &SourceFault::warning) >=
           mostOfAKind;
}

} // namespace

std::string requestToLoad(const Source& source) {
    if (source.text.size() + source.added.size() > longestProgram)
        throw InputError(say("The program is longer than the limit of %1 MB.",
                             static_cast<double>(longestProgram >> 20)));
    return "load([" + stringLiteral(source.text) + ',' + stringLiteral(source.added) + "]).";
}

Loaded load(Engine& engine, const Source& source, const Engine::Listener& output) {
    Loaded loaded;
    Record busy;
    const auto listen = [&](const Record& record) {
        if (record.is("defines"))
            loaded.predicates.emplace(record[1], record.wholeNumber(2));
        else if (record.is("busy"))
            busy = record;
        else if (!record.is("output") && isFull(loaded, record))
            return;
        else if (record.is("fault") || record.is("warning"))
            loaded.faults.push_back(describeFault(record));
        else if (record.is("syntax"))
            loaded.faults.push_back(describeSyntaxError(record, source));
        else if (output)
            output(record);
    };
    // A long file of facts needs more time than a call does.
    const double seconds = Limits().seconds + std::floor(source.text.size() / 100'000.0);
    try {
        engine.ask(requestToLoad(source), {.seconds = seconds}, listen);
    } catch (const Runaway& runaway) {
        const SourceFault fault = placeRunaway(runaway, busy);
        if (fault.line == 0) throw;
        throw FaultyProgram({fault});
    }
    sortByLine(loaded.faults);
    return loaded;
}

Program::Program(Source source) : source_(std::move(source)), engines_(IdleEngines::all()) {
    std::unique_ptr<Engine> engine = engines_->takeEmpty();
    loaded_ = load(*engine, source_);
    engines_->put(this, std::move(engine));
}

Program::~Program() {
    while (engines_->take(this)) {
    }
}

Reply Program::ask(const std::string& request, Limits limits) const {
    if (CancelScope::current().stop_requested())
        throw SearchAborted{say("The search was cancelled.")};
    std::unique_ptr<Engine> engine = engines_->take(this);
    if (!engine) {
        engine = engines_->takeEmpty();
        load(*engine, source_);
    }
    Reply reply;
    try {
        reply = engine->ask(request, limits);
    } catch (const Runaway&) {
        ranAway_ = true;
        throw;
    }
    engines_->put(this, std::move(engine));
    if (!reply.empty() && reply.back().is("fault"))
        throw FaultyProgram({describeFault(reply.back())});
    return reply;
}

} // namespace statewalk::prolog
