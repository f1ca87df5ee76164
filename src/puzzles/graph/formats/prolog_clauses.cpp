#include "puzzles/graph/formats/prolog_clauses.h"

#include "prolog/engine.h"
#include "puzzles/graph/formats/loose_prolog.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

/// Finds the lines of places that the engine gives in characters, each after the one before.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : rest_(text) {}

    int lineAt(int character) {
        for (; passed_ < character && !rest_.empty(); ++passed_) {
            line_ += rest_.front() == '\n' ? 1 : 0;
            do
                rest_.remove_prefix(1);
            while (!rest_.empty() && (rest_.front() & 0xc0) == 0x80);
        }
        return line_;
    }

private:
    std::string_view rest_;
    int passed_ = 0;
    int line_ = 1;
};

/// A field begins with q for a name that was quoted, and with w for a term as it is written.
std::vector<EdgeEnd> argumentsIn(const prolog::Record& record, std::size_t first, int line) {
    std::vector<EdgeEnd> arguments;
    arguments.reserve(record.fields.size());
    for (std::size_t at = first; at < record.fields.size(); ++at) {
        std::string text = record[at].substr(1);
        if (!record[at].starts_with('q')) {
            arguments.push_back(nameAsWritten(std::move(text), line));
            continue;
        }
        std::ranges::replace_if(
            text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
        arguments.push_back({std::move(text), true});
    }
    return arguments;
}

void addClause(const prolog::Record& record, LineFinder& lines, Clauses& clauses) {
    if (record.is("fault"))
        throw InputError(say("Prolog could not read the text. A term in it may be too large."));
    if (record.is("items")) {
        Fact& fact = clauses.facts.back();
        fact.items = argumentsIn(record, 1, fact.line);
        return;
    }
    const int line = lines.lineAt(record.wholeNumber(1));
    if (record.is("rule"))
        ++clauses.rules;
    else if (record.is("unread"))
        addLooseClause(record[2], line, clauses);
    else
        clauses.facts.push_back(
            {line, lowerCase(record[2]), argumentsIn(record, 3, line), record.is("general")});
}

Clauses askEngine(prolog::Engine& engine, const std::string& text) {
    Clauses clauses;
    LineFinder lines(text);
    const auto listen = [&](const prolog::Record& record) {
        try {
            if (clauses.mistake.empty()) addClause(record, lines, clauses);
        } catch (const InputError& error) {
            clauses.mistake = error.what();
        }
    };
    // No rule runs, so the time and the answer grow only with the text.
    const std::size_t seconds = 10 + text.size() / 100'000;
    engine.ask("facts(" + prolog::stringLiteral(text) + ").",
               {static_cast<double>(seconds), prolog::Limits().bytes + 10 * text.size()}, listen);
    return clauses;
}

} // namespace

/// Opening a file reads it several times, so the last text is remembered.
std::shared_ptr<const Clauses> readClauses(std::string_view text) {
    static std::mutex mutex;
    static std::string lastText;
    static std::shared_ptr<const Clauses> lastClauses;
    static std::unique_ptr<prolog::Engine> idle;

    std::unique_lock lock(mutex);
    if (lastClauses && text == lastText) return lastClauses;
    std::unique_ptr<prolog::Engine> engine = std::move(idle);
    lock.unlock();

    if (!engine)
        engine =
            std::make_unique<prolog::Engine>(std::initializer_list<const char*>{"graph_facts.pl"});
    auto clauses = std::make_shared<const Clauses>(askEngine(*engine, asStrictProlog(text)));

    lock.lock();
    constexpr std::size_t longestThatLeavesItSmall = 100'000;
    if (text.size() <= longestThatLeavesItSmall) idle = std::move(engine);
    lastText = text;
    lastClauses = clauses;
    return clauses;
}

} // namespace statewalk::graph
