#include "model/csv_reader.h"
#include "model/decode.h"
#include "model/message.h"
#include "model/scanner.h"
#include "model/text.h"
#include "puzzles/graph/formats.h"
#include "terminal/utf8.h"

#include <algorithm>
#include <charconv>

namespace statewalk::graph {
namespace {

constexpr std::string_view wordLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

struct Fact {
    int line = 0;
    std::string relation;
    std::vector<std::string> arguments; ///< as text, without quotes or the spaces outside them
};

bool opensClause(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = line.find_first_not_of(wordLetters);
    return line.starts_with(":-") || line.starts_with("/*") ||
           (end != std::string_view::npos && end > 0 && line[end] == '(');
}

/// Takes facts off the front of a text, and passes over directives and rules.
class FactReader {
public:
    explicit FactReader(std::string_view text) : rest_(text) {
        skipBlanks();
        if (const auto title = rest_.substr(0, rest_.find('\n')); !opensClause(title))
            pass(title.size());
    }

    std::optional<Fact> next() {
        for (skipBlanks(); !rest_.empty(); skipBlanks()) {
            Fact fact{line_};
            if (!rest_.starts_with(":-")) takeHead(fact);
            if (rest_.starts_with(":-")) {
                skipBody();
                continue;
            }
            if (!rest_.starts_with('.') && !rest_.empty())
                refuseLine(fact.line, say("This fact does not end with a full stop."));
            pass(1);
            return fact;
        }
        return {};
    }

private:
    std::string_view pass(std::size_t bytes) {
        const std::string_view passed = rest_.substr(0, bytes);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
        return passed;
    }

    void skipBlanks() {
        while (!rest_.empty()) {
            if (rest_[0] == ' ' || rest_[0] == '\t' || rest_[0] == '\n') {
                pass(1);
            } else if (rest_[0] == '%' || rest_[0] == '#') {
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

    [[nodiscard]] bool atQuote() const { return rest_.starts_with('\'') || rest_.starts_with('"'); }

    void skipBody() {
        for (skipBlanks(); !rest_.empty(); skipBlanks()) {
            if (atQuote())
                takeQuoted();
            else if (pass(1) == "." &&
                     rest_.substr(0, 1).find_first_not_of(" \t\n%") == std::string_view::npos)
                return;
        }
    }

    void takeHead(Fact& fact) {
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

    void takeArguments(Fact& fact) {
        constexpr std::size_t mostArguments = 64;
        std::string closers = ")";
        for (fact.arguments.emplace_back();;) {
            skipBlanks();
            if (atQuote()) {
                fact.arguments.back() += takeQuoted();
                continue;
            }
            if (rest_.empty()) refuseLine(fact.line, say("A bracket is opened but never closed."));
            const char letter = pass(1)[0];
            noteBracket(letter, closers, fact.line);
            if (closers.empty()) return;
            if (letter == ',' && closers.size() == 1 && fact.arguments.size() < mostArguments)
                fact.arguments.emplace_back();
            else
                fact.arguments.back() += letter;
        }
    }

    static void noteBracket(char letter, std::string& closers, int line) {
        if (const std::size_t kind = Brackets::opening.find(letter);
            kind != std::string_view::npos) {
            closers += Brackets::closing[kind];
            if (closers.size() > Brackets::deepest)
                refuseLine(line, say("Brackets are nested over %1 deep.", Brackets::deepest));
        } else if (Brackets::closing.find(letter) != std::string_view::npos) {
            if (letter != closers.back()) refuseLine(line, say("The brackets do not match."));
            closers.pop_back();
        }
    }

    std::string takeQuoted() {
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

    std::string takeEscape() {
        const std::string_view letter = pass(1);
        if (letter == "n" || letter == "t") return " ";
        if (letter != "x") return std::string(letter);
        unsigned code = 0;
        pass(std::from_chars(rest_.data(), rest_.data() + rest_.size(), code, 16).ptr -
             rest_.data());
        if (rest_.starts_with('\\')) pass(1);
        const bool known = code > 0 && code <= 0x10ffff;
        return vt::toUtf8(std::u32string(1, known ? code : vt::replacementCharacter));
    }

    std::string_view rest_;
    int line_ = 1;
};

/// False unless the fact is about one node.
bool addRemark(const Fact& fact, Builder& builder) {
    const auto& [line, relation, arguments] = fact;
    const auto is = [&fact](std::size_t count, std::initializer_list<std::string_view> names) {
        return fact.arguments.size() == count && std::ranges::count(names, fact.relation) > 0;
    };
    if (is(1, {"node"}))
        builder.addNode(line, arguments[0]);
    else if (is(1, {"start", "initial"}))
        builder.add({.line = line, .node = arguments[0], .start = true});
    else if (is(1, {"goal"}))
        builder.add({.line = line, .node = arguments[0], .goal = true});
    else if (is(2, {"h", "estimate", "heuristic"}))
        builder.add({line, arguments[0], readEstimate(arguments[1], line)});
    else if (is(3, {"position"}))
        builder.add({line, arguments[0], {}, readPlace(arguments[1], arguments[2], line)});
    else
        return false;
    return true;
}

/// The relations that Statewalk exports name the move first, and list each direction by itself.
void addEdge(const Fact& fact, Builder& builder) {
    const bool exported = fact.relation.ends_with("_ext");
    const auto parts = std::span(fact.arguments).subspan(exported ? 1 : 0);
    if (parts.size() < 2 || parts.size() > 3 || parts.back().empty())
        refuseLine(fact.line, say("This %1 fact is not an edge. Write two nodes and a cost, such "
                                  "as edge(arad,sibiu,140).",
                                  quote(fact.relation)));
    builder.addEdge(fact.line, parts[0], parts[1], parts.size() == 3 ? parts[2] : "",
                    exported ? Builder::Way::One : Builder::Way::Usual);
}

} // namespace

bool looksLikeFacts(std::string_view text) {
    if (text.find(").") == std::string_view::npos) return false;
    for (int tries = 0; tries < 2 && !text.empty();) { // the first line may be a title
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (opensClause(line)) return true;
        tries += trimmed(line).find_first_not_of("%#") == 0 ? 1 : 0;
    }
    return false;
}

void readFacts(std::string_view text, Builder& builder) {
    FactReader reader(text);
    std::string edgeRelation;
    while (const auto fact = reader.next()) {
        if (addRemark(*fact, builder)) continue;
        if (edgeRelation.empty()) edgeRelation = fact->relation;
        if (fact->relation != edgeRelation)
            refuseLine(fact->line,
                       say("The edges so far are %1 facts, so what %2 means is unclear.",
                           quote(edgeRelation), quote(fact->relation)));
        addEdge(*fact, builder);
    }
}

} // namespace statewalk::graph
