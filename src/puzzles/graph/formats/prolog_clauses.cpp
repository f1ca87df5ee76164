#include "puzzles/graph/formats/prolog_clauses.h"

#include "text/csv_reader.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/scanner.h"
#include "text/strings.h"
#include "text/utf8.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace statewalk::graph {
namespace {

constexpr std::string_view wordLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr std::string_view operatorMarks = "#$&*+-./:<=>?@^~\\";

bool isWordLetter(char letter) {
    return wordLetters.find(letter) != std::string_view::npos || (letter & 0x80) != 0;
}

bool isOperatorMark(char letter) {
    return operatorMarks.find(letter) != std::string_view::npos;
}

bool beginsWithCall(std::string_view text) {
    const std::size_t end = text.find_first_not_of(wordLetters);
    return end != std::string_view::npos && end > 0 && text[end] == '(';
}

void noteBracket(char letter, std::string& closers, int line) {
    if (const std::size_t kind = Brackets::opening.find(letter); kind != std::string_view::npos) {
        closers += Brackets::closing[kind];
        if (closers.size() > Brackets::deepest)
            refuseLine(line, say("Brackets are nested over %1 deep.", Brackets::deepest));
    } else if (Brackets::closing.find(letter) != std::string_view::npos) {
        if (letter != closers.back()) refuseLine(line, say("The brackets do not match."));
        closers.pop_back();
    }
}

} // namespace

bool opensClause(std::string_view line) {
    line = trimmed(line);
    return line.starts_with(":-") || line.starts_with("/*") || beginsWithCall(line);
}

void FactReader::skipTitle(Builder& builder) {
    skipBlanks(Where::BetweenClauses);
    const std::string_view title = rest_.substr(0, rest_.find('\n'));
    if (title.empty() || opensClause(title) || title.find(":-") != std::string_view::npos ||
        (title.find(").") != std::string_view::npos && title.find(',') != std::string_view::npos))
        return;
    builder.passOverTitle(line_, title);
    pass(title.size());
}

std::optional<Fact> FactReader::next() {
    for (skipBlanks(Where::BetweenClauses); !rest_.empty(); skipBlanks(Where::BetweenClauses)) {
        Fact fact{line_};
        if (!rest_.starts_with(":-")) takeHead(fact);
        if (rest_.starts_with(":-")) {
            rules_ += fact.relation.empty() ? 0 : 1;
            pass(2);
            skipBody(fact.line);
            continue;
        }
        if (!rest_.starts_with('.') && !rest_.empty())
            refuseLine(fact.line, say("This fact does not end with a full stop."));
        pass(1);
        return fact;
    }
    return {};
}

std::string_view FactReader::pass(std::size_t bytes) {
    const std::string_view passed = rest_.substr(0, bytes);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    atMargin_ = passed.ends_with('\n');
    rest_.remove_prefix(passed.size());
    return passed;
}

void FactReader::skipBlanks(Where where) {
    while (!rest_.empty()) {
        // In a clause, # is more often part of an operator, such as #>, than a comment.
        const bool hashComment =
            where == Where::BetweenClauses ? rest_[0] == '#' : rest_.starts_with("# ");
        if (rest_[0] == ' ' || rest_[0] == '\t' || rest_[0] == '\n') {
            pass(1);
        } else if (rest_[0] == '%' || hashComment) {
            pass(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos)
                refuseLine(line_, say("A comment is opened but never closed."));
            pass(end + 2);
        } else {
            return;
        }
    }
}

bool FactReader::atQuote() const {
    return rest_.starts_with('\'') || rest_.starts_with('"');
}

/// A word, an operator such as =.., a character's code such as 0'a, or else one mark.
std::string_view FactReader::takeToken() {
    if (rest_.starts_with("0'"))
        return pass(rest_.starts_with("0'\\") || rest_.starts_with("0'''") ? 4 : 3);
    const auto runOf = [this](auto belongs) {
        return pass(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
    };
    if (isWordLetter(rest_[0])) return runOf(isWordLetter);
    return isOperatorMark(rest_[0]) && !rest_.starts_with("./*") ? runOf(isOperatorMark) : pass(1);
}

void FactReader::skipBody(int firstLine) {
    bool afterWord = false;
    bool afterGoal = false;
    for (skipBlanks(); !rest_.empty(); skipBlanks()) {
        if ((afterGoal || (afterWord && atMargin_)) && beginsWithCall(rest_) &&
            !rest_.starts_with("is("))
            refuseLine(firstLine, say("This rule does not end with a full stop."));
        if (atQuote()) {
            takeQuoted();
            afterWord = true;
            afterGoal = false;
            continue;
        }
        const std::string_view token = takeToken();
        const bool inNumber = !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9';
        if (token == "." && !inNumber) return;
        afterWord = isWordLetter(token[0]);
        afterGoal = token == ")" || token == "]" || token == "!";
    }
}

void FactReader::takeHead(Fact& fact) {
    const std::string_view opening = rest_;
    fact.relation = lowerCase(pass(rest_.find_first_not_of(wordLetters)));
    skipBlanks();
    if (rest_.starts_with(":-")) return;
    if (fact.relation.empty() || pass(1) != "(")
        refuseLine(fact.line, say("%1 is not a fact, such as edge(arad,sibiu,140).",
                                  quote(opening.substr(0, opening.find('\n')))));
    takeArguments(fact);
    skipBlanks();
}

void FactReader::takeArguments(Fact& fact) {
    constexpr std::size_t mostArguments = 64;
    std::string closers = ")";
    std::set<std::string_view> variables;
    for (fact.arguments.emplace_back();;) {
        skipBlanks();
        EdgeEnd& argument = fact.arguments.back();
        if (atQuote()) {
            argument.quoted = argument.name.empty();
            argument.name += takeQuoted();
            continue;
        }
        if (rest_.empty()) refuseLine(fact.line, say("A bracket is opened but never closed."));
        const std::string_view token = isWordLetter(rest_[0]) ? takeToken() : pass(1);
        const char first = token[0];
        const bool repeated = first >= 'A' && first <= 'Z' && !variables.insert(token).second;
        fact.general |= token == "_" || (first == '|' && closers.back() == ']') ||
                        (repeated && (argument.name.empty() || closers.size() > 1));
        noteBracket(first, closers, fact.line);
        if (closers.empty()) return;
        if (first == ',' && closers.size() == 1 && fact.arguments.size() < mostArguments)
            fact.arguments.emplace_back();
        else
            argument.name += token;
    }
}

std::string FactReader::takeQuoted() {
    const char mark = pass(1)[0];
    for (std::string text;;) {
        if (rest_.empty() || rest_[0] == '\n')
            refuseLine(line_, say("A quotation mark is opened but never closed."));
        const char letter = pass(1)[0];
        if (letter == mark && !rest_.starts_with(mark)) return decodeText(text);
        if (letter == mark) pass(1);
        text += letter == '\\' ? takeEscape() : std::string(1, letter);
    }
}

std::string FactReader::takeEscape() {
    const std::string_view letter = pass(1);
    if (letter == "n" || letter == "t") return " ";
    if (letter != "x") return std::string(letter);
    unsigned code = 0;
    pass(std::from_chars(rest_.data(), rest_.data() + rest_.size(), code, 16).ptr - rest_.data());
    if (rest_.starts_with('\\')) pass(1);
    const bool known = code > 0 && code <= 0x10ffff;
    return vt::toUtf8(std::u32string(1, known ? code : vt::replacementCharacter));
}

} // namespace statewalk::graph
