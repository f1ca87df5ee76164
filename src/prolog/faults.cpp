#include "prolog/faults.h"

#include "prolog/fault_sentences.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::prolog {
namespace {

/// The console has no button that adds a proposal, so it says how to do that.
std::string withAdvice(const std::string& proposal) {
    return say("These lines may help. Check them and correct them. Then add them to the file, or "
               "give them in quotes, as in --with 'LINES'.") +
           "\n\n" + std::string(trimmed(proposal));
}

std::string firstFew(const std::vector<SourceFault>& faults) {
    constexpr std::size_t most = 5;
    std::vector<std::string> lines;
    for (const SourceFault& fault : faults)
        if (!fault.warning && lines.size() < most) lines.push_back(withPlace(fault));
    for (const SourceFault& fault : faults)
        if (!fault.proposal.empty()) lines.push_back(withAdvice(fault.proposal));
    return join(lines, "\n");
}

} // namespace

SourceFault describeFault(const Record& record) {
    constexpr int longest = 100;
    return {.message =
                say(sentencesFor(record[3]), record.line(4, longest), record.line(5, longest)),
            .line = record.wholeNumber(2),
            .added = record[1] == "2",
            .warning = record.is("warning")};
}

std::string withPlace(const SourceFault& fault) {
    if (fault.line == 0) return fault.message;
    return fault.added ? say("In --with, line %1: %2", fault.line, fault.message)
                       : say("Line %1: %2", fault.line, fault.message);
}

void sortByLine(std::vector<SourceFault>& faults) {
    std::ranges::stable_sort(
        faults, {}, [](const SourceFault& fault) { return std::pair(fault.added, fault.line); });
}

FaultyProgram::FaultyProgram(std::vector<SourceFault> faults)
    : InputError(firstFew(faults)), faults_(std::move(faults)) {}

} // namespace statewalk::prolog
