#include "prompt/wording.h"

#include "prolog/faults.h"
#include "terminal/characters.h"
#include "terminal/escapes.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/utf8.h"

#include <QStringList>

#include <algorithm>
#include <ranges>
#include <span>

namespace statewalk::prompt {
namespace {

std::string whyRefused(const prolog::Record& record) {
    if (record[1] == "several")
        return say("There is more after the full stop. Join goals with commas, or type one query "
                   "at a time.");
    if (record[1] == "rule")
        return say("That is a rule, and the prompt takes questions. Put it in your program, or "
                   "add it with assert((Head :- Body)).");
    if (record[1] == "file")
        return say("A query cannot load a file. Open the file in the window, or start "
                   "statewalk-cli prompt with --file.");
    if (record[1] == "cyclic")
        return say("The answer is a term that contains itself, as X = f(X) does, so it cannot be "
                   "written out.");
    return say("The program has no predicate %1.", quote(record[2]));
}

} // namespace

std::string paragraph(std::string_view message) {
    std::vector<std::string> lines;
    for (const auto given : std::views::split(message, '\n')) {
        std::string line = vt::harmless({given.begin(), given.end()});
        while (line.size() >= vt::screenColumns) {
            const std::size_t gap = line.rfind(' ', vt::screenColumns - 1);
            if (gap == std::string::npos) break;
            lines.push_back(line.substr(0, gap));
            line.erase(0, gap + 1);
        }
        lines.push_back(line);
    }
    return join(lines, "\n");
}

std::string wordsFor(const prolog::Record& record) {
    if (record.is("no_answer")) return "false.";
    if (record.is("cut_short")) return say("This answer is too long to show whole.");
    if (record.is("refused")) return paragraph(whyRefused(record));
    if (record.is("fault")) return paragraph(prolog::withPlace(prolog::describeFault(record)));

    constexpr std::size_t longestValue = 61'000;
    const auto shown = [](std::string_view line) {
        return vt::harmless(line.substr(0, longestValue)) +
               (line.size() > longestValue ? "..." : "");
    };
    const std::string bindings = join(std::span(record.fields).subspan(1), ",\n", shown);
    return (bindings.empty() ? "true" : bindings) + (record.is("answer") ? ' ' : '.');
}

std::string pointAtSlip(const std::string& markedQuery, const SourceFault& slip) {
    constexpr int mostBefore = 50;
    constexpr int mostShown = 70;
    const QStringList lines = QString::fromStdString(markedQuery).chopped(2).split('\n');
    const std::u32string line = lines.value(slip.line - 1).replace('\t', ' ').toStdU32String();
    const int length = static_cast<int>(line.size());
    const int start = std::min(length, slip.line == 1 ? static_cast<int>(queryMark.size()) : 0);
    const int at = std::clamp(slip.column - 1, start, length);
    const int first = std::max(start, at - mostBefore);
    return "   " + vt::harmless(vt::toUtf8(line.substr(first, mostShown))) + "\n   " +
           std::string(vt::cellsFor(line.substr(first, at - first)), ' ') + "^\n" +
           paragraph(slip.message);
}

} // namespace statewalk::prompt
