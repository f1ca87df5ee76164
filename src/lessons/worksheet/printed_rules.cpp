#include "lessons/worksheet/printed_rules.h"

#include "puzzles/catalog.h"
#include "search/core/written_by_user.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk {
namespace {

bool hasRuleWords(const Puzzle& puzzle) {
    return puzzle.ruleInWords() != std::vector{puzzle.explainMoves()};
}

/// A comment above a heuristic is left out, since it speaks to the author or gives away an answer.
std::vector<std::string> filledLinesOf(const std::string& program) {
    static const QRegularExpression aboveHeuristic(R"((?m)(^%.*\n)++(*SKIP)(?=estimate\())");
    std::vector<std::string> lines;
    for (QString line : QString::fromStdString(program).remove(aboveHeuristic).split('\n'))
        if (!line.trimmed().isEmpty())
            lines.push_back(line.remove('\r').replace('\t', "    ").toStdString());
    return lines;
}

} // namespace

std::string titleOnPaper(const Puzzle& puzzle) {
    const PuzzleKind& kind = findKind(puzzle.kindName());
    if (!kind.writtenInProlog) return kind.title;
    const std::string source = puzzle.setup().source;
    for (const Example& example : kind.examples)
        if (example.setup.source == source) return example.title;
    return say("A search puzzle");
}

std::string ruleOnPaper(const Puzzle& puzzle) {
    std::vector<std::string> sentences = puzzle.ruleInWords();
    if (findKind(puzzle.kindName()).writtenInProlog)
        sentences.push_back(
            hasRuleWords(puzzle)
                ? puzzle.explainMoves()
                : say("In the Prolog rules below, step(Move, Before, After) says "
                      "which moves are allowed. Begin at the start that is pictured."));
    return join(sentences, " ");
}

std::vector<std::string> programOnPaper(const Puzzle& puzzle) {
    constexpr std::size_t linesOfShortProgram = 60;
    constexpr std::size_t mostLines = 200;
    if (!findKind(puzzle.kindName()).writtenInProlog || hasRuleWords(puzzle)) return {};
    Setup setup = puzzle.setup();
    std::vector<std::string> lines = filledLinesOf(setup.source + '\n' + setup.options["with"]);
    if (lines.size() > linesOfShortProgram) lines = filledLinesOf(puzzle.ruleAsCode());
    if (const std::size_t all = lines.size(); all > mostLines) {
        lines.resize(mostLines);
        lines.push_back(say("Only the first %1 of %2 lines are printed.", mostLines, all));
    }
    return lines;
}

std::string heuristicOnPaper(const Puzzle& puzzle, const std::string& name) {
    const Heuristic heuristic = puzzle.heuristic(name);
    if (!isWrittenByUser(heuristic))
        return say("h is “%1”. %2", heuristic.name, heuristic.description);
    // Its description is for its author, and tells whether it is admissible.
    return printsHeuristics(puzzle)
               ? say("h is “%1”, which the Prolog rules below define.", heuristic.name)
               : say("h is “%1”, which your teacher has defined.", heuristic.name);
}

bool printsHeuristics(const Puzzle& puzzle) {
    return std::ranges::any_of(programOnPaper(puzzle), [](const std::string& line) {
        return line.starts_with("estimate(");
    });
}

} // namespace statewalk
