#include "gui/rules/prolog_text.h"

#include "gui/widgets/controls.h"
#include "prolog/faults.h"
#include "session/problems.h"
#include "text/decode.h"

#include <QRegularExpression>

#include "puzzles/own_heuristics.h"
#include <algorithm>

namespace statewalk::gui {
namespace {

/// The rules, and an empty line before any added clauses.
QString textBeforeAddedClauses(const Setup& setup) {
    QString rules = toQt(decodeText(setup.source));
    if (rules.trimmed().isEmpty()) return {};
    if (!setup.options.contains("with")) return rules;
    return rules + (rules.endsWith('\n') ? "\n" : "\n\n");
}

} // namespace

QString prologTextOf(const Puzzle& puzzle) {
    Setup setup = puzzle.setup();
    if (!isWrittenInProlog(puzzle)) return toQt(decodeText(setup.options[heuristicFileOption]));
    const QString rules = textBeforeAddedClauses(setup);
    return rules + toQt(decodeText(setup.options["with"]));
}

Setup setupWithText(const Puzzle& puzzle, const QString& text) {
    // A setup with no rules at all would mean the first example.
    if (isWrittenInProlog(puzzle))
        return {.kind = puzzle.kindName(), .source = text.isEmpty() ? "\n" : text.toStdString()};
    Setup setup = puzzle.setup();
    setup.options[heuristicFileOption] = text.toStdString();
    if (text.trimmed().isEmpty()) setup.options.erase(heuristicFileOption);
    return setup;
}

std::vector<SourceFault> faultsInText(const Puzzle& puzzle) {
    // A graph that Prolog reads may have faults of its own.
    if (!isWrittenInProlog(puzzle) && prologTextOf(puzzle).isEmpty()) return {};
    std::vector<SourceFault> faults = puzzle.faults();
    for (SourceFault& fault : faults)
        if (std::exchange(fault.added, false) && fault.line > 0)
            fault.line += static_cast<int>(textBeforeAddedClauses(puzzle.setup()).count('\n'));
    std::ranges::stable_sort(faults, {}, &SourceFault::warning);
    return faults;
}

std::optional<SourceFault> faultNamedIn(const QString& message) {
    // The wording depends on the language, so the pattern comes from a sample.
    const QString sample = toQt(prolog::withPlace({.message = "WORDS", .line = 123}));
    const QRegularExpression placed('^' + QRegularExpression::escape(sample)
                                              .replace("123", R"((?<line>\d+))")
                                              .replace("WORDS", "(?<words>.+)"));
    const QRegularExpressionMatch found = placed.match(message);
    if (!found.hasMatch()) return {};
    return SourceFault{found.captured("words").toStdString(), found.captured("line").toInt()};
}

bool worksDespite(const std::vector<SourceFault>& faults) {
    return std::ranges::all_of(faults, &SourceFault::warning);
}

} // namespace statewalk::gui
