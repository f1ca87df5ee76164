// The C++ that reads Prolog text, or the engine's answers about it. An input is query~LINES,
// slip~BEFORE~AFTER~KIND, rules~PROGRAM~MOVES~START, or else the records of an answer.

#include "fuzz/properties.h"
#include "prolog/faults.h"
#include "prolog/names.h"
#include "prolog/syntax_errors.h"
#include "prolog/term.h"
#include "prompt/built_in_goals.h"
#include "prompt/query.h"
#include "prompt/wording.h"
#include "puzzles/catalog.h"
#include "text/decode.h"

#include <QList>

#include <algorithm>
#include <sstream>

namespace statewalk::fuzz {
namespace {

void tryBuiltInGoal(const Compound& call) {
    const auto goal = prompt::builtInGoalFor(call);
    if (!goal || call.name == "help" || call.name == "halt") return;
    if (const auto* relation = std::get_if<prompt::Relation>(&goal->meaning)) {
        auto arguments = call.arguments; // a relation may change them
        const auto fact = (*relation)(arguments)();
        expect(!fact || fact->size() == call.arguments.size(), "a fact fits its goal");
        return;
    }
    using Animation = prompt::Animate (*)(const prompt::Arguments&);
    makePuzzle(std::get<Animation>(goal->meaning)(call.arguments).setup);
}

void tryAsQuery(std::string_view bytes) {
    unlessRefused([&] {
        std::istringstream lines{std::string(bytes)};
        std::string query;
        for (std::string line; std::getline(lines, line);) {
            query += prompt::tidyLine(line) + '\n';
            if (!prompt::isUnfinished(query)) break;
        }
        const std::string strict = prompt::inStrictProlog(query, {});
        expect(QByteArrayView(strict).isValidUtf8(), "Prolog is sent valid UTF-8");
        for (const Compound& call : prompt::readQuery(query))
            tryBuiltInGoal(call);
        return strict.size();
    });
}

/// Prolog has stopped between the two texts.
void tryAsSlip(const std::string& before, const std::string& after, const std::string& kind) {
    const auto length = [](const std::string& text) {
        return std::to_string(QString::fromStdString(text).toUcs4().size());
    };
    const std::string start = std::string(prompt::queryMark) + before;
    const std::string text = start + after + " .";
    const SourceFault slip = prolog::describeSyntaxError(
        {{"syntax", "1", "0", length(start), length(text), kind}}, {text});
    expect(slip.line >= 1 && slip.line <= std::ranges::count(text, '\n') + 1 && slip.column >= 1,
           "a slip is in the text");
    expectPrintable(slip.message);
    expectPrintable(prompt::pointAtSlip(text, slip));
}

void tryAsRules(std::string_view bytes) {
    const std::string program = takeField(bytes);
    const std::string moves = takeField(bytes);
    tryProblem({.kind = "custom", .start = takeField(bytes), .source = program}, moves);
    tryAsMapFile("custom", program);
}

void tryAsRecords(std::string text) {
    expectPrintable(prolog::termForName(text));
    const prolog::Reply reply = prolog::takeRecords(text);
    for (const prolog::Record& record : reply) {
        expectPrintable(prolog::withPlace(prolog::describeFault(record)));
        if (!record.fields.empty()) expectPrintable(prompt::wordsFor(record));
    }
    for (std::span rest = reply; !rest.empty();)
        prolog::takeTerm(rest);
}

} // namespace

void tryInput(std::string_view bytes) {
    std::string_view rest = bytes;
    const std::string form = takeField(rest);
    if (form == "query") return tryAsQuery(rest);
    if (form == "rules") return tryAsRules(rest);
    // The engine is given decoded text, and answers in UTF-8.
    if (form != "slip") return tryAsRecords(QString::fromUtf8(bytes).toStdString());
    const std::string text = unlessRefused([&] { return decodeText(rest); }).value_or("");
    rest = text;
    const std::string before = takeField(rest);
    const std::string after = takeField(rest);
    tryAsSlip(before, after, std::string(rest));
}

} // namespace statewalk::fuzz
