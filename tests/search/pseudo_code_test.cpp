#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/trace/pseudo_code.h"

#include "search/core/courses.h"
#include "search/core/switches.h"
#include <QTest>

using namespace statewalk;

namespace {

QString listing(const std::string& algorithm, const SearchRules& rules) {
    std::string text;
    for (const CodeLine& line : pseudoCodeFor(findAlgorithm(algorithm), rules))
        text += std::string(line.indent, ' ') + line.text + '\n';
    return QString::fromStdString(text);
}

/// Rules in which one switch has been set by name.
std::pair<Switch, SearchRules> change(Switch which, const char* value) {
    SearchRules rules;
    setSwitch(rules, which, value);
    return {which, rules};
}

const std::vector<std::pair<Switch, SearchRules>> changes{
    change(Switch::Order, "reversed"),        change(Switch::Order, "down, up"),
    change(Switch::Order, "alphabetical"),    change(Switch::TieBreak, "lifo"),
    change(Switch::TieBreak, "alphabetical"), change(Switch::GoalTest, "generation"),
    change(Switch::IgnoreGoal, "end"),        change(Switch::FirstLimit, "1"),
    change(Switch::BackUp, "back-up"),        change(Switch::DepthLimit, "3"),
    change(Switch::Weight, "1.25"),           change(Switch::BeamWidth, "1")};

/// Those, and every course.
std::vector<SearchRules> manyRules() {
    std::vector<SearchRules> all{{.testOnGeneration = true, .treeSearch = true},
                                 {.tieBreak = TieBreak::LowestH}};
    for (const auto& [which, rules] : changes)
        all.push_back(rules);
    for (const Course& course : courses())
        all.push_back({.course = course.name});
    return all;
}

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
                QVERIFY2((listing(algorithm.name, rules) != listing(algorithm.name, {})) ==
                             algorithm.takes(which),
                         (algorithm.name + ' ' + valueOf(rules, which)).c_str());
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
            for (const SearchRules& rules : manyRules()) {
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
