#include "files/read_file.h"
#include "lessons/guided/checks.h"
#include "lessons/guided/figures.h"
#include "lessons/guided/prolog_text.h"
#include "lessons/guided/read_lesson.h"
#include "lessons/guided/writing.h"
#include "mistakes_in.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "support/oracle.h"

#include <QTest>

using namespace statewalk;

namespace {

const QString rulesLesson = STATEWALK_SOURCE_DIR "/resources/lessons/8-write-the-rule.txt";
const QString heuristicLesson = STATEWALK_SOURCE_DIR "/resources/lessons/9-invent-a-heuristic.txt";
const QString sampleLesson = STATEWALK_SOURCE_DIR "/tests/lessons/samples/format-3-lesson.txt";

PuzzlePtr withText(const LessonStep& step, const std::string& text) {
    return makePuzzle(withProlog(step.puzzle->setup(), text));
}

PuzzlePtr edited(const LessonStep& step, const char* before, const char* after) {
    return withText(step, QString::fromStdString(step.prolog).replace(before, after).toStdString());
}

QString reviewOf(const LessonStep& step, const PuzzlePtr& written) {
    const Review review = judgeWriting(step, *written);
    return review.right ? "right" : QString::fromStdString(review.remark);
}

QString reviewOf(const LessonStep& step, const char* before, const char* after) {
    return reviewOf(step, edited(step, before, after));
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    Lesson rules_;
    Lesson heuristic_;
    Lesson sample_;

private slots:
    void initTestCase() {
        rules_ = readLesson(readFile(rulesLesson), makePuzzle);
        heuristic_ = readLesson(readFile(heuristicLesson), makePuzzle);
        sample_ = readLesson(readFile(sampleLesson), makePuzzle);
    }

    void formatThreeOpens() {
        const std::vector<LessonStep>& steps = sample_.steps;
        QCOMPARE(steps[0].prolog, "start(0).\ngoal(4).\n\nstep(up, N, M) :-\n    N\n    @< 4,\n"
                                  "    M is N\n    // 1 + 1.\n");
        QVERIFY(steps[0].showsEditor && !steps[0].writes());
        QCOMPARE(steps[0].paragraphs[0], "They lead to 5 states.");
        QVERIFY(steps[1].showsEditor && steps[1].lineToChange == 1);
        QCOMPARE(rightAnswerOf(steps[1]), "2");
        QVERIFY(steps[2].puzzle == steps[1].model &&
                steps[2].prolog.starts_with("start(0).\ngoal(2)."));
        QCOMPARE(steps[2].afterword, "It costs 5.");
        QVERIFY(steps[3].deed == LessonTask::Improve && steps[3].mostExplored == 10);
        QVERIFY(steps[4].deed == LessonTask::Overestimate && steps[4].heuristic == "mine");

        const QString onWindows =
            QString::fromStdString(readFile(sampleLesson)).replace("\n", "\r\n");
        QCOMPARE(skimLesson(onWindows.toStdString(), makePuzzle).steps[0].prolog, steps[0].prolog);
    }

    void aTeachersMistakesAreReportedByLine() {
        const std::string rules = "# T\n## S\n@puzzle custom\n@prolog\nstart(0).\ngoal(2).\n"
                                  "step(up, N, M) :- N < 3, M is N + 1.\n";
        const std::vector<std::pair<const char*, const char*>> cases{
            {"@do solve\n@model\n@end", "Line 4: The Prolog after @prolog must end"},
            {"step(down, a b).\n@end", "Line 8: "},
            {"@end\n@do write", "Line 9: This task needs a model"},
            {"@end\n@model\n@end", "Line 9: Write the Prolog on lines"},
            {"@end\n@prolog start(1).\ngoal(1).\n@end", "Line 9: Write the Prolog on lines"},
            {"@end\n@model goal(2).\ngoal(1).\n@end", "Line 9: After @model write nothing"},
            {"@end\n@model instead of goal(7).\ngoal(1).\n@end", "Line 9: The line \"goal(7).\""},
            {"@end\n@model instead of goal(2).\n\ngoal(a b).\n@end\n@do write", "Line 11: "},
            {"@end\n@model instead of goal(2).\ngoal(1).\n@end", "Line 2: A @model needs"},
            {"@end\n@model instead of goal(2).\ngoal( 2 ).\n@end\n@do write",
             "Line 12: There is nothing to write"},
            {"@end\n@model instead of goal(2).\ngoal(1).\n@end\n@do improve",
             "Line 12: Say which heuristic"},
            {"@end\n@model instead of goal(2).\ngoal(3).\n@end\n@do write\n@start 1",
             "Line 12: The pupil edits the whole"},
            {"@end\n@model instead of goal(2).\ngoal(2).\nestimate(mine, _, 0).\n@end\n@heuristic "
             "zero\n@do overestimate",
             "Line 14: The model answer does not pass"}};
        for (const auto& [lines, expected] : cases) {
            const QString found = mistakesIn(rules + lines);
            QVERIFY2(found.startsWith(expected) && !found.contains("\nLine"), qPrintable(found));
        }
        QVERIFY(mistakesIn("# T\n## S\n@puzzle tiles\n@editor")
                    .startsWith("Line 4: There is no @prolog"));
        const QString inHeuristic =
            mistakesIn("# T\n## S\n@puzzle tiles\n@prolog\n\nestimate(a b).\n@end");
        QVERIFY2(inHeuristic.startsWith("Line 6: "), qPrintable(inHeuristic));
    }

    void aChangedGoalIsJudgedByWhatItDoes() {
        const LessonStep& step = rules_.steps[2];
        QCOMPARE(reviewOf(step, "goal(jugs(_,5)).", "goal(jugs(_,B)) :- B =:= 1 + 1."), "right");
        QCOMPARE(reviewOf(step, "jugs(_,5)", "jugs(2,5)"), "jugs(3,2) should be a goal.");
        QCOMPARE(reviewOf(step, "jugs(_,5)", "jugs(_,_)"), "jugs(0,0) should not be a goal.");
        QCOMPARE(reviewOf(step, "5", "2"), "Your rules lead to 6 states, and there should be 4.");
    }

    void anAddedMoveIsJudgedByWhatItDoes() {
        const auto adding = [&](const char* rule) {
            return reviewOf(rules_.steps[3], "% The missing move goes here.", rule);
        };
        QCOMPARE(adding("step(tip, jugs(X,Y), jugs(0,Y)) :- X \\= 0."), "right");
        QCOMPARE(adding("step(empty, jugs(S,B), jugs(0,B))."),
                 "At jugs(0,0), your rules allow a move that changes nothing.");
        QCOMPARE(adding("step(empty, jugs(3,B), jugs(0,B))."),
                 "Your rules should allow a move from jugs(2,0) to jugs(0,0).");
        QCOMPARE(adding("step(empty, jugs(s,b), jugs(0,b))."),
                 "Your rules lead to 4 states, and there should be 16.");
        QCOMPARE(adding("step(empty, jugs(S,B), jugs(S1,B)) :- S1 is S + 1."),
                 "Your rules lead to more than 1,016 states, and there should be 16.");
    }

    void fourPegsGiveTheFiguresOfTheBuiltInPuzzle() {
        const LessonStep& step = rules_.steps[5];
        QCOMPARE(fillInFigures("{states} {all-moves} {shortest}", step, {}), "64 336 5");
        QCOMPARE(testing::hanoiDistances("333", 4).at("000"), 5);
        QCOMPARE(fillInFigures("{states} {all-moves} {shortest}", rules_.steps[4], {}), "27 78 7");
        QCOMPARE(reviewOf(step, "[[1,2,3], [], []]", "[[],[1,2,3],[],[]]"), "right");
        QCOMPARE(reviewOf(step, "start", "% A fourth peg\nstart"),
                 "Your rules lead to 27 states, and there should be 64.");
        QCOMPARE(reviewOf(step, "[[1,2,3], [], []]", "[[3], [1], [2], []]"),
                 "With your rules, the best solution has 3 moves. It should have 5 moves.");
    }

    void rulesMayNameTheirStatesInAnyWay() {
        const LessonStep& step = sample_.steps[2];
        const auto writing = [&](const std::string& steps) {
            return reviewOf(step, withText(step, "start(a). goal(c).\n" + steps));
        };
        const std::string slowWay = "step(x, a, b, 3). step(y, b, c, 3). ";
        QCOMPARE(writing(slowWay + "step(z, a, c, 5)."), "right");
        QCOMPARE(writing(slowWay), "Your rules allow 2 moves in all, and there should be 3.");
        QCOMPARE(writing(slowWay + "step(z, a, c, 4)."),
                 "With your rules, the best solution has a cost of 4. It should have a cost of 5.");
    }

    void anEstimateMustGiveTheModelsValues() {
        const LessonStep& step = heuristic_.steps[2];
        QCOMPARE(reviewOf(step, "N is min(Rows, Columns).",
                          "( Rows > Columns -> N = Rows ; N = Columns )."),
                 "right");
        QCOMPARE(reviewOf(step, "N is min(Rows, Columns).", "N is Columns."),
                 "For this state, your estimate is 9, and it should be 11.");
        QCOMPARE(reviewOf(step, "mine", "other"), "The estimate must be called mine.");
    }

    void aBetterEstimateMustSaveWorkAndNotOverestimate() {
        const LessonStep& step = heuristic_.steps[3];
        const char* given = "max(Rows, Columns)";
        QCOMPARE(reviewOf(step, given, "max(Rows, Columns) + min(Rows, Columns)"), "right");
        QVERIFY(reviewOf(step, given, "Columns").startsWith("The search explores"));
        QVERIFY(reviewOf(step, given, "2 * max(Rows, Columns)").contains("too high"));
        QVERIFY(reviewOf(step, given, "Rows + Columns + 1").endsWith("this is the goal."));
        const QString late =
            reviewOf(step, given, "Rows + Columns + 0 * (1 // (4 - Rows - Columns))");
        QVERIFY2(late.contains("Line 2: This divides by zero"), qPrintable(late));
    }

    void anOverestimateIsShownOnABoardWhereItIsTrue() {
        const LessonStep& step = heuristic_.steps[4];
        const char* given = "N is Rows + Columns";
        QVERIFY(reviewOf(step, given, "N is Rows * Columns").endsWith("never too high."));
        const PuzzlePtr written = edited(step, given, "N is Rows + Columns + Rows * Columns");
        const Review review = judgeWriting(step, *written);
        QVERIFY(review.right && review.state);
        const State state = review.state.value_or(State());
        std::string board = written->writeState(state);
        std::erase(board, '/');
        QVERIFY(written->heuristic("mine").estimate(state) >
                testing::tileDistances("123804765", 3).at(board));
    }

    void eachEstimateMakesItsPoint() {
        const std::vector<LessonStep>& steps = heuristic_.steps;
        QVERIFY(solve(*steps[1].puzzle, {"astar", "mine"}).counters.expanded <
                solve(*steps[1].puzzle, {"astar", "zero"}).counters.expanded);
        QVERIFY(statesExplored(*steps[2].model, steps[2], {}) <
                statesExplored(*steps[2].puzzle, steps[2], {}));
        QCOMPARE(static_cast<std::uint64_t>(steps[3].mostExplored),
                 solve(*steps[3].puzzle, {"astar", "manhattan"}).counters.expanded);
        QVERIFY(solve(*steps[5].puzzle, {"astar", "mine"}).path.length() >
                solve(*steps[5].puzzle).path.length());
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
