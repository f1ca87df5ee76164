#include "prompt/query.h"

#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk::prompt {
namespace {

/// A dot on its own, or beside a separator, is a board's blank instead.
bool endsInFullStop(std::string_view query) {
    constexpr std::string_view separators = " \t\n/,;|([{";
    return query.size() > 1 && query.ends_with('.') &&
           separators.find(query[query.size() - 2]) == std::string_view::npos;
}

} // namespace

std::string tidyLine(std::string_view line) {
    std::string text = decodeText(line.substr(0, mostBytes));

    // The Hanoi original marks the lines of its example queries with "%>" and "%+".
    for (const std::string_view mark : {"%>", "%+", "?-"})
        if (trimmed(text).starts_with(mark)) text.erase(0, text.find(mark) + mark.size());
    text = text.substr(0, text.find_first_of("%#\n"));

    // Tabs stay: between them may be a spreadsheet's empty cell.
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

bool isUnfinished(std::string_view query) {
    query = trimmed(query);
    return !endsInFullStop(query) && (openBrackets(query) > 0 || query.ends_with(','));
}

std::vector<Compound> readQuery(std::string_view query) {
    query = trimmed(query);
    if (query.ends_with('.')) query.remove_suffix(1);
    if (trimmed(query).empty()) throw InputError(say("There is no goal before the full stop."));
    if (openBrackets(query) > 0)
        throw InputError(say("A bracket is opened but never closed in %1.", quote(query)));
    if (openBrackets(query) < 0)
        throw InputError(say("A bracket is closed but never opened in %1.", quote(query)));

    std::vector<Compound> calls;
    for (const std::string& call : splitAtCommas(query))
        calls.push_back(takeApart(call).value_or(Compound{lowerCase(call)}));
    return calls;
}

} // namespace statewalk::prompt
