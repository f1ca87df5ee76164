#include "prompt/query.h"

#include "prolog/record.h"
#include "prompt/built_in_goals.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk::prompt {
namespace {

/// A dot on its own, or beside a separator, is a board's blank instead.
bool endsInFullStop(std::string_view query) {
    constexpr std::string_view separators = " \t\n/,;|([{";
    return query.size() > 1 && query.ends_with('.') &&
           separators.find(query[query.size() - 2]) == std::string_view::npos;
}

/// The text with a plain letter for each byte in quotes, where a comma or a bracket means nothing.
std::string maskQuotes(std::string_view text) {
    static const QRegularExpression quoted(
        R"(\b0'(?:''|\\?.)|(['"`])(?:\\x?[0-9a-fA-F]+\\|\\.|(?!\1)[^\\\n])*+\1)");
    std::string masked(text);
    for (const auto& found : quoted.globalMatch(QString::fromLatin1(text)))
        masked.replace(found.capturedStart(), found.capturedLength(), found.capturedLength(), 'q');
    return masked;
}

/// The text between the commas that are outside all brackets and quotes.
std::vector<std::string_view> partsOf(std::string_view text) {
    const std::string masked = maskQuotes(text);
    std::vector<std::string_view> parts;
    std::size_t from = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += openBrackets({&masked[at], 1});
        if (masked[at] != ',' || depth != 0) continue;
        parts.push_back(text.substr(from, at - from));
        from = at + 1;
    }
    parts.push_back(text.substr(from));
    return parts;
}

std::vector<std::string_view> goalsOf(std::string_view query) {
    query = trimmed(query);
    if (query.ends_with('.')) query.remove_suffix(1);
    if (trimmed(query).empty()) throw InputError(say("There is no goal before the full stop."));
    const int open = openBrackets(maskQuotes(query));
    if (open > 0)
        throw InputError(say("A bracket is opened but never closed in %1.", quote(query)));
    if (open < 0)
        throw InputError(say("A bracket is closed but never opened in %1.", quote(query)));
    return partsOf(query);
}

/// Nothing unless the goal is one name with its arguments, which "f(a) ; g(b)" is not.
std::optional<Compound> asCall(std::string_view goal) {
    goal = trimmed(goal);
    const std::string masked = maskQuotes(goal);
    int depth = 0;
    for (std::size_t at = 0; at + 1 < masked.size(); ++at) {
        const int change = openBrackets({&masked[at], 1});
        depth += change;
        if (change < 0 && depth == 0) return {};
    }
    return takeApart(goal);
}

/// Where a line's comment begins. After a board or one of the prompt's own goals, # begins one too.
/// But in X #= 1 it is part of a sign, and to drop the rest would give a wrong answer.
std::size_t startOfComment(const std::string& line) {
    static const QRegularExpression sign(R"(^[^#%]*[A-Z_][^#%]*(?<![.,\s])\s*#[=<>\\/+])");
    const std::string masked = maskQuotes(line);
    const std::string lower = lowerCase(masked);
    const bool hasSign = sign.match(QString::fromLatin1(masked)).hasMatch() &&
                         std::ranges::none_of(builtInGoals(), [&](const Goal& goal) {
                             return trimmed(lower).starts_with(goal.name);
                         });
    return masked.find_first_of(hasSign ? "%\n" : "%#\n");
}

/// An argument in another notation becomes an atom, which Prolog hands back just as it was typed.
std::string strictArgument(const std::string& argument) {
    static const QRegularExpression plain(R"(^([a-z]+|\d{1,2}|(\[((\d\d?|(?2))(,(?4))*)?\]))$)");
    static const QRegularExpression spaceBeforeBracket(R"((?<=^move)\s+(?=\())");
    QString text = QString::fromStdString(argument);
    if (!variablesIn(maskQuotes(argument)).empty() || plain.match(text).hasMatch())
        return text.remove(spaceBeforeBracket).toStdString();
    text = QString::fromStdString(prolog::stringLiteral(argument)).mid(1).chopped(1);
    return '\'' + text.replace('\'', "''").toStdString() + '\'';
}

} // namespace

std::string tidyLine(std::string_view line) {
    std::string text = decodeText(line.substr(0, mostBytes));

    // The Hanoi original marks the lines of its example queries with "%>" and "%+".
    for (const std::string_view mark : {"%>", "%+", "?-"})
        if (trimmed(text).starts_with(mark)) text.erase(0, text.find(mark) + mark.size());
    text = text.substr(0, startOfComment(text));

    // Tabs stay: between them may be a spreadsheet's empty cell.
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

bool isUnfinished(std::string_view query) {
    query = trimmed(query);
    const bool needsMore = query.ends_with(',') || query.ends_with("->") || query.ends_with(" ;");
    const bool asksForAnswers = query.find_first_not_of("; ") == std::string_view::npos;
    return !endsInFullStop(query) && !asksForAnswers &&
           (needsMore || openBrackets(maskQuotes(query)) > 0);
}

std::vector<Compound> readQuery(std::string_view query) {
    std::vector<Compound> calls;
    for (const std::string_view goal : goalsOf(query))
        calls.push_back(asCall(goal).value_or(Compound{lowerCase(trimmed(goal))}));
    return calls;
}

std::string inStrictProlog(std::string_view query, const std::set<std::string>& taken) {
    return join(goalsOf(query), ",", [&](std::string_view typed) {
        const std::optional<Compound> call = asCall(typed);
        const auto isItsRelation = [&](const Goal& goal) {
            return call && goal.name == call->name &&
                   std::holds_alternative<Relation>(goal.meaning);
        };
        if (!call || taken.contains(call->name) ||
            std::ranges::none_of(builtInGoals(), isItsRelation))
            return std::string(typed);
        return call->name + '(' + join(call->arguments, ",", strictArgument) + ')';
    });
}

} // namespace statewalk::prompt
