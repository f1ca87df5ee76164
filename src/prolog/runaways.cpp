#include "prolog/runaways.h"

#include "prolog/faults.h"

namespace statewalk::prolog {
namespace {

/// Repeats the request, and stops it early. The record is empty if that finds no clause.
Record whereItIsBusy(const Program& program, const std::string& request, const std::string& terms) {
    try {
        const Reply reply = program.ask("locate(" + request + ")." + terms, {.seconds = 1});
        return !reply.empty() && reply.back().is("busy") ? reply.back() : Record();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

Reply askAndLocate(const Program& program, const std::string& request, const std::string& terms) {
    try {
        return program.ask(request + '.' + terms);
    } catch (const Runaway& runaway) {
        const SourceFault fault = placeRunaway(runaway, whereItIsBusy(program, request, terms));
        if (fault.line == 0) throw;
        throw FaultyProgram({fault});
    }
}

SourceFault placeRunaway(const Runaway& runaway, const Record& busy) {
    return {.message = runaway.what(), .line = busy.wholeNumber(2), .added = busy[1] == "2"};
}

} // namespace statewalk::prolog
