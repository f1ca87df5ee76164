#include "prolog/syntax_errors.h"

#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <array>
#include <optional>

namespace statewalk::prolog {
namespace {

/// A sentence about the character at an offset in the clause.
struct Slip {
    qsizetype at = 0;
    std::string message;
};

/// The clause with its comments blanked out, and with plain letters inside its quotes.
QString bareClause(QString clause) {
    static const QRegularExpression quoted(
        R"(%[^\n]*|/\*[\s\S]*?\*/|\b0'\\?.|'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")");
    for (const QRegularExpressionMatch& found : quoted.globalMatch(clause)) {
        const bool isComment = found.captured().front() == '%' || found.captured().front() == '/';
        clause.replace(found.capturedStart(), found.capturedLength(),
                       QString(found.capturedLength(), isComment ? ' ' : 'q'));
    }
    return clause;
}

/// Habits from other languages, and from word processors.
std::optional<Slip> knownSlip(const QString& clause) {
    struct Pattern {
        QRegularExpression slip;
        const char* advice;
    };
    using Find = QRegularExpression;
    static const std::array patterns{
        Pattern{Find(R"([\x{2018}\x{2019}\x{201c}\x{201d}\x{2013}\x{2014}])"),
                sayLater("Prolog cannot read %1, which word processors put in. Type a straight "
                         "quote or a plain minus sign.")},
        Pattern{Find(R"((?m)^[ \t]*\K(//|#))"),
                sayLater("A comment begins with %, and not with %1.")},
        Pattern{Find(R"(['"])"), sayLater("This quote is not closed on its line.")},
        Pattern{Find(R"(/\*)"), sayLater("This comment is never closed with */.")},
        Pattern{Find(R"(#[=<>\\]+)"), sayLater("Statewalk does not offer constraints such as %1. "
                                               "Calculate with is, and compare with < and >.")},
        Pattern{Find(R"(<=)"),
                sayLater("Prolog writes \"less than or equal\" as =<, and not as %1.")},
        Pattern{Find(R"(!=|<>|/=)"), sayLater("Prolog writes \"is not\" as \\=, or as =\\= for "
                                              "numbers, and not as %1.")},
        Pattern{Find(R"(&&|(?<=\s)(and|or)(?=\s))"),
                sayLater("Prolog writes a comma for \"and\", and a semicolon for \"or\". It cannot "
                         "read %1.")},
        Pattern{Find(R"(\b[A-Z]\w*(?=\())"),
                sayLater("%1 begins with a capital letter, so it is a variable. A name in front of "
                         "a bracket must begin with a small letter.")},
        Pattern{Find(R"((?<=\))\.(?=[a-z]))"), sayLater("A full stop needs a space or a new line "
                                                        "after it.")},
        Pattern{Find(R"((?s):-.*\K,(?=\s*\n[a-z]\w*(\([^\n]*\))? *:-))"),
                sayLater("A rule ends with a full stop, and not with a comma.")}};
    for (const auto& [slip, advice] : patterns)
        if (const auto found = slip.match(clause); found.hasMatch())
            return Slip{found.capturedStart(), say(advice, quote(found.captured().toStdString()))};
    return {};
}

std::optional<Slip> unmatchedBracket(const QString& clause) {
    const QString openers = "([{";
    const QString closers = ")]}";
    const auto named = [&](qsizetype at) { return quote(clause.mid(at, 1).toStdString()); };
    std::vector<qsizetype> open;
    for (qsizetype at = 0; at < clause.size(); ++at) {
        if (openers.contains(clause[at])) open.push_back(at);
        if (!closers.contains(clause[at])) continue;
        if (open.empty()) return Slip{at, say("This %1 closes no bracket.", named(at))};
        if (openers.indexOf(clause[open.back()]) != closers.indexOf(clause[at])) break;
        open.pop_back();
    }
    if (open.empty()) return {};
    return Slip{open.back(), say("This %1 is never closed.", named(open.back()))};
}

/// Prolog stopped at `at`, on something that cannot follow what stands before it.
Slip slipInPunctuation(const QString& clause, qsizetype at, const std::string& kind) {
    static const QRegularExpression visible(R"(\S)");
    const qsizetype last = std::max<qsizetype>(0, clause.left(at).lastIndexOf(visible));
    const qsizetype end = std::max<qsizetype>(0, clause.lastIndexOf(visible));
    const QString before = clause.mid(last, 1);
    if (kind == "end_of_file") return {end, say("The last clause needs a full stop at its end.")};
    if (before == "," && kind != "operator_expected")
        return {last, say("Something is missing after this comma, or the comma is one too many.")};
    if (kind != "operator_expected")
        return {at, say("Prolog cannot read this. A value or a bracket may be missing.")};
    if (clause.mid(at, 1) == "(" && last + 1 < at)
        return {last + 1, say("There must be no space between a name and its bracket.")};
    if (clause.left(at).endsWith('\n') && !clause.left(at).contains(":-"))
        return {last, say("A full stop is missing at the end of this line.")};
    if (clause.left(at).endsWith('\n'))
        return {last,
                say("This line needs a full stop at its end, or a comma if the rule goes on.")};
    if (!clause.left(at).contains(":-") && clause.left(at).count('(') == clause.left(at).count(')'))
        return {last, say("Something is missing here: :- to begin a rule, or a full stop.")};
    return {last, say("A comma is missing here.")};
}

} // namespace

SourceFault describeSyntaxError(const Record& record, const Source& source) {
    const bool added = record[1] == "2";
    // Prolog counts whole characters, so one unit stands in for each character that takes two.
    static const QRegularExpression twoUnits(R"([\x{10000}-\x{10ffff}])");
    const QString text =
        QString::fromStdString(added ? source.added : source.text).replace(twoUnits, "q");
    const int from = record.wholeNumber(2);
    const QString clause = bareClause(text.mid(from, record.wholeNumber(4) - from));

    std::optional<Slip> slip = knownSlip(clause);
    if (!slip) slip = unmatchedBracket(clause);
    if (!slip) slip = slipInPunctuation(clause, record.wholeNumber(3) + 1 - from, record[5]);
    const QString before = text.left(from + slip->at);
    return {.message = slip->message,
            .line = static_cast<int>(before.count('\n') + 1),
            .column = static_cast<int>(before.size() - before.lastIndexOf('\n')),
            .added = added};
}

} // namespace statewalk::prolog
