#include "puzzles/graph/formats/loose_prolog.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/scanner.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk::graph {
namespace {

using Match = QRegularExpressionMatch;

/// In the expression, QUOTED and COMMENT stand for those two pieces of Prolog.
QRegularExpression prologPattern(QString expression) {
    expression.replace("QUOTED",
                       R"re((?:'(?:[^'\\\n]++|ESCAPE|'')*+'|"(?:[^"\\\n]++|ESCAPE|"")*+"))re");
    expression.replace("ESCAPE", R"(\\x[[:xdigit:]]+\\|\\[\s\S])");
    expression.replace("COMMENT", R"((?:%.*|/\*(?:[^*]++|\*(?!/))*+\*/))");
    return QRegularExpression(expression, QRegularExpression::MultilineOption);
}

/// The patterns name only ASCII, so each byte may pass through them as one character.
template <class Replace>
std::string withEachMatch(std::string_view text, const QRegularExpression& pattern,
                          Replace replace) {
    std::string result;
    std::size_t done = 0;
    const QString bytes = QString::fromLatin1(text);
    for (const Match& match : pattern.globalMatch(bytes)) {
        const std::size_t from = match.capturedStart();
        result += text.substr(done, from - done);
        done = match.capturedEnd();
        result += replace(match, text.substr(from, done - from));
    }
    return result.append(text.substr(done));
}

int lineEndsIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

std::string withoutQuotedText(std::string_view text) {
    static const auto pattern = prologPattern(R"((?<!\w)0'(?:\\.|''|.)|QUOTED)");
    return withEachMatch(text, pattern, [](const Match&, std::string_view) { return "''"; });
}

void expectMatchingBrackets(std::string_view code, int line) {
    std::string closers;
    for (const char letter : code) {
        if (const std::size_t kind = Brackets::opening.find(letter); kind != std::string::npos) {
            closers += Brackets::closing[kind];
            if (closers.size() > Brackets::deepest)
                refuseLine(line, say("Brackets are nested over %1 deep.", Brackets::deepest));
        } else if (Brackets::closing.find(letter) != std::string::npos) {
            if (!closers.ends_with(letter)) refuseLine(line, say("The brackets do not match."));
            closers.pop_back();
        }
    }
    if (!closers.empty()) refuseLine(line, say("A bracket is opened but never closed."));
}

/// A fact after a rule that has no full stop would be passed over with the rule.
void expectOneRule(const std::string& code, int line) {
    static const auto nextClause =
        prologPattern(R"([)\]!]\s*(?!is\()\w+\(|[\w']\s*\n(?!is\()\w+\(|\)\s+\w+\s*:-)");
    const Match next = nextClause.match(QString::fromLatin1(code.data(), std::ssize(code)));
    if (!next.hasMatch()) return;
    refuseLine(line, static_cast<std::size_t>(next.capturedStart()) < code.find(":-")
                         ? say("This fact does not end with a full stop.")
                         : say("This rule does not end with a full stop."));
}

/// Splits what stands between a fact's brackets at the commas that are in no other brackets.
Fact looseFact(std::string_view clause, int line) {
    static const auto argument = prologPattern(
        R"(\G((?:QUOTED|([(\[{](?:QUOTED|[^()\[\]{}'"]++|(?2))*+[)\]}])|[^,()\[\]{}])*+)[,)])");
    static const TextPattern likeBaseClause(R"((?<!\w)_(?!\w)|\[[^\]]*\|)");
    const std::size_t bracket = clause.find('(');
    Fact fact{line, lowerCase(trimmed(clause.substr(0, bracket)))};
    fact.general = likeBaseClause.isIn(withoutQuotedText(clause));
    bool closed = false;
    const std::string rest = withEachMatch(
        clause.substr(bracket + 1), argument, [&](const Match&, std::string_view piece) {
            if (closed) return piece;
            closed = piece.ends_with(')');
            piece.remove_suffix(1);
            fact.arguments.push_back(nameAsWritten(std::string(trimmed(piece)), line));
            return std::string_view();
        });
    if (!closed || trimmed(rest) != ".")
        refuseLine(line, say("This fact does not end with a full stop."));
    return fact;
}

} // namespace

std::string asStrictProlog(std::string_view text) {
    static const auto pattern = prologPattern(
        // Between clauses, any # begins a comment. In a clause, it may be part of an operator.
        R"((?<gap>(?:\A|\.)(?:\s|COMMENT)*+(?:#.*(?:\s|COMMENT)*+)++)|(?<hash>#[ ].*))"
        R"(|(?:COMMENT|(?<!\w)0'(?:\\.|''|.)|QUOTED)(*SKIP)(*FAIL))"
        R"(|(?<tight>(?<=\))\.(?=\S)|(?<![=.])\.(?=[a-zA-Z]\w*\(|/\*)))"
        R"(|(?<inName>(?<![)\s])\.[ \t]+(?=[^()\n%#]*\))))"
        R"(|(?<comment>/\*)|(?<mark>['"])|[`\x1e\x1f])");
    const auto mend = [&](const Match& match, std::string_view piece) -> std::string {
        const auto has = [&](const char* group) { return match.capturedStart(group) >= 0; };
        if (has("gap") || has("hash"))
            return (piece.starts_with('.') ? ". " : "") + std::string(lineEndsIn(piece), '\n');
        if (has("tight")) return ". ";
        if (has("inName")) return ".";                   // St. Louis
        if (!has("comment") && !has("mark")) return "?"; // it would open a text, or end a record
        refuseLine(1 + lineEndsIn(text.substr(0, match.capturedStart())),
                   has("comment") ? say("A comment is opened but never closed.")
                                  : say("A quotation mark is opened but never closed."));
    };
    return withEachMatch(text, pattern, mend) + "\n."; // the last full stop may be left out
}

EdgeEnd nameAsWritten(std::string term, int line) {
    if (term.size() > Brackets::deepest) expectMatchingBrackets(withoutQuotedText(term), line);
    if (term.find_first_of(" \t\n'\"%/") == std::string::npos) return {std::move(term)};
    static const auto pattern = prologPattern(R"((QUOTED)|COMMENT|[ \t\n]+)");
    static const auto escape = prologPattern(R"(\\.|''|"")");
    const auto unquote = [](const Match& match, std::string_view piece) {
        if (match.capturedStart(1) < 0) return std::string();
        return withEachMatch(
            piece.substr(1, piece.size() - 2), escape, [&](const Match&, std::string_view pair) {
                if (pair == "\\n" || pair == "\\t") return std::string_view(" ");
                return pair[0] == '\\' || pair[0] == piece[0] ? pair.substr(1) : pair;
            });
    };
    return {withEachMatch(term, pattern, unquote), term.starts_with('\'') || term.starts_with('"')};
}

void addLooseClause(std::string_view text, int line, Clauses& clauses) {
    static const auto comment =
        prologPattern(R"((?:(?<!\w)0'(?:\\.|''|.)|QUOTED)(*SKIP)(*FAIL)|COMMENT)");
    const std::string bare = withEachMatch(text, comment, [](const Match&, std::string_view piece) {
        return std::string(lineEndsIn(piece), '\n');
    });
    const std::string_view clause = trimmed(bare);
    if (clause.empty() || clause == ".") return;
    line += lineEndsIn(std::string_view(bare).substr(0, bare.find(clause)));

    static const TextPattern rule(R"(\A(\w+\s*(\([\s\S]*?\))?\s*)?:-)");
    static const TextPattern fact(R"(\A\w+\s*\()");
    const std::string code = withoutQuotedText(clause);
    if (rule.isIn(code)) {
        expectOneRule(code, line);
        clauses.rules += code.starts_with(":-") ? 0 : 1;
    } else if (fact.isIn(code)) {
        expectMatchingBrackets(code, line);
        clauses.facts.push_back(looseFact(clause, line));
    } else {
        refuseLine(line, say("%1 is not a fact, such as edge(arad,sibiu,140).",
                             quote(clause.substr(0, clause.find('\n')))));
    }
}

} // namespace statewalk::graph
