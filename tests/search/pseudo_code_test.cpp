#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/trace/pseudo_code.h"

#include <QTest>

using namespace statewalk;

namespace {

QString listing(const std::string& algorithm, const SearchRules& rules) {
    std::string text;
    for (const CodeLine& line : pseudoCodeFor(findAlgorithm(algorithm), rules))
        text += std::string(line.indent, ' ') + line.text + '\n';
    return QString::fromStdString(text);
}

const std::vector<std::pair<Switch, SearchRules>> changes{
    {Switch::Order, {.order = "reversed"}},
    {Switch::Order, {.order = "down, up"}},
    {Switch::TieBreak, {.tieBreak = TieBreak::LastIn}},
    {Switch::TieBreak, {.tieBreak = TieBreak::LowestH}},
    {Switch::GoalTest, {.testOnGeneration = true}},
    {Switch::TreeSearch, {.treeSearch = true}},
    {Switch::GoalTest, {.testOnGeneration = true, .treeSearch = true}},
    {Switch::DepthLimit, {.depthLimit = 3}},
    {Switch::Weight, {.weight = 1.25}},
    {Switch::BeamWidth, {.beamWidth = 1}}};

QStringList linesRun(const Trace& trace, int cursor) {
    QStringList lines;
    for (const CodeLine& line : pseudoCodeFor(trace.algorithm(), trace.rules()))
        if (hasJustRun(line, trace, cursor)) lines << QString::fromStdString(line.text);
    return lines;
}

} // namespace

class PseudoCodeTest : public QObject {
    Q_OBJECT
private slots:
    void aSwitchChangesItIfTheAlgorithmTakesThatSwitch() {
        for (const Algorithm& algorithm : algorithms())
            for (const auto& [which, rules] : changes)
                QCOMPARE(listing(algorithm.name, rules) != listing(algorithm.name, {}),
                         algorithm.takes(which));
    }

    void treeSearchWithTheTestOnGeneration() {
        QCOMPARE(listing("bfs", {.testOnGeneration = true, .treeSearch = true}),
                 "put the start on the frontier\n"
                 "if the start is the goal: stop\n"
                 "while the frontier is not empty:\n"
                 " take the oldest node\n"
                 " for each of its successors:\n"
                 "  add it to the frontier\n"
                 "  if the added one is the goal: stop\n");
    }

    void everyEventLightsOneLine() {
        const PuzzlePtr puzzle = makePuzzle({"tiles", "283164705"});
        for (const Algorithm& algorithm : algorithms())
            for (const auto& [which, rules] : changes) {
                const Trace trace(
                    puzzle, {.algorithm = algorithm.name, .budget = {.nodes = 60}, .rules = rules});
                QVERIFY(trace.length() > 0);
                for (int cursor = 1; cursor <= trace.length(); ++cursor)
                    QCOMPARE(linesRun(trace, cursor).size(), 1);
            }
    }

    void theStartAndASuccessorAreTestedOnTheirOwnLines() {
        const Trace trace(makePuzzle({"graph"}),
                          {.algorithm = "ucs", .rules = {.testOnGeneration = true}});
        QCOMPARE(linesRun(trace, 2), {"if the start is the goal: stop"});
        QCOMPARE(linesRun(trace, trace.length()), {"if the added one is the goal: stop"});
    }
};

QTEST_APPLESS_MAIN(PseudoCodeTest)
#include "pseudo_code_test.moc"
