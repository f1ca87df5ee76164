#include "files/read_file.h"
#include "lessons/guided/checks.h"
#include "lessons/guided/figures.h"
#include "lessons/guided/read_lesson.h"
#include "mistakes_in.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "support/oracle.h"
#include "text/message.h"
#include "text/strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace statewalk;

namespace {

Lesson lessonIn(const QString& path) {
    return readLesson(readFile(STATEWALK_SOURCE_DIR "/" + path), makePuzzle);
}

int pairsOutOfOrder(const LessonStep& step) {
    std::string tiles = step.puzzle->writeState(step.puzzle->start());
    std::erase_if(tiles, [](char letter) { return letter == '/' || letter == '0'; });
    int pairs = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile)
        pairs += static_cast<int>(
            std::count_if(tile, tiles.end(), [&](char later) { return later < *tile; }));
    return pairs;
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT
private slots:
    void formatOneOpens() {
        const Lesson lesson = lessonIn("tests/lessons/samples/format-1-lesson.txt");
        QCOMPARE(lesson.title, "A sample");
        QCOMPARE(lesson.steps.size(), 4U);
        QCOMPARE(lesson.steps[0].paragraphs,
                 (std::vector<std::string>{"It has 9 states, and 24 moves.",
                                           "A second paragraph, with a { in it."}));
        QCOMPARE(lesson.steps[1].view, "space");
        QCOMPARE(lesson.steps[1].answers, (std::vector<std::string>{"3", "three"}));
        QCOMPARE(lesson.steps[2].question, "Is h 3, with 2 moves to choose from?");
        QCOMPARE(lesson.steps[2].choices[0].text, "Yes: 3, 4, 9");
        QVERIFY(lesson.steps[3].deed == LessonTask::MakeMoves && lesson.steps[3].movesWanted == 2);
    }

    void formatOneKeepsThePanelsThatItSpeaksOf() {
        const Lesson lesson = lessonIn("tests/lessons/samples/format-1-lesson.txt");
        QCOMPARE(lesson.steps[1].panels, std::vector<std::string>{"space/rule"});
    }

    void formatTwoOpens() {
        const Lesson lesson = lessonIn("tests/lessons/samples/format-2-lesson.txt");
        QVERIFY(lesson.about == "It has three steps." && lesson.coverStep == 1);
        const LessonStep& question = lesson.steps[0];
        QVERIFY(question.view == "board" && question.laterView == "play" && !question.predicts);
        QCOMPARE(question.control, "hint");
        const LessonStep& prediction = lesson.steps[1];
        QVERIFY(prediction.predicts && prediction.deed == LessonTask::WatchSearch);
        QVERIFY(prediction.speed == 4 && rightAnswerOf(prediction) == "3");
        QCOMPARE(prediction.panels, (std::vector<std::string>{"search/code", "search/frontier"}));
        const LessonStep& change = lesson.steps[2];
        QVERIFY(change.deed == LessonTask::Redraw && change.panels.empty() && change.speed == 1);
    }

    void mistakesAreReportedByLine() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"@puzzel hanoi", "Line 4: \"@puzzel\" is unknown"},
            {"@start 1 2 3\n@goal spiral", "Line 4: The start cannot be read"},
            {"@goal spiral\n@size 9", "Line 5: "},
            {"It takes {shortist}.", "Line 4: The figure \"shortist\""},
            {"It takes {shortest.", "Line 4: A { is never closed"},
            {"@start 213804765\n@do solve", "Line 5: Nobody could do this"},
            {"@do dance", "Line 4: After @do"},
            {"@algorithm magic", "Line 4: There is no algorithm"},
            {"@ask Why?", "Line 2: This step's @ask needs"},
            {"@predict Why?", "Line 2: This step's @predict needs"},
            {"@show everything", "Line 4: After @show write one of: play,"},
            {"@point moon", "Line 4: After @point write one of: watch,"},
            {"@speed 3", "Line 4: After @speed"},
            {"@do redraw", "Line 4: Only a maze or a graph"},
            {"@do open", "Line 4: Say which panel"},
            {"@picture 283164705", "Line 4: A @picture must follow"},
            {"@answer 3", "Line 2: This step has answers, but no @ask"},
            {"@view sideways\n@hint", "Line 4: After @view write one of: play, search, space, "
                                      "compare, board, result.\nLine 5: "}};
        for (const auto& [lines, expected] : cases) {
            const QString found =
                mistakesIn(std::string("# Title\n## Step\n@puzzle tiles\n") + lines);
            QVERIFY2(found.startsWith(expected), qPrintable(found));
        }
        QVERIFY(mistakesIn("").startsWith("Line 1: Begin with"));
        QVERIFY(mistakesIn("# T\n## S\nWords").startsWith("Line 2: The first step must choose"));
        QVERIFY(mistakesIn("@format 4\n# T\n## S\n@puzzle tiles").contains("newer"));
        QCOMPARE(mistakesIn("\xef\xbb\xbf#T\r\n\r\n  ##S\r\n@Puzzle: Tiles \r\n@DO Solve"), "none");
    }

    void answersAreReadAsPupilsTypeThem() {
        const LessonStep step{.answers = {"181,440", "Frontier", "3"}};
        for (const char* right :
             {"181440", " 181 440 ", "181.440", "181,440 states", "frontier.", "Three"})
            QVERIFY2(isRightAnswer(step, right), right);
        for (const char* wrong : {"181", "18144", "1 or 181440", "181440 or 2", "front", ""})
            QVERIFY2(!isRightAnswer(step, wrong), wrong);
    }

    /// The few numbers that the lessons write out, and do not compute.
    void writtenNumbersAreTrue() {
        const Lesson parity = lessonIn("resources/lessons/2-impossible-boards.txt");
        QCOMPARE(2 * testing::tileDistances("1230", 2).size(), 24U);
        QCOMPARE(2 * testing::tileDistances("123456780", 3).size(), 362'880U);
        for (const int step : {3, 5})
            QCOMPARE(parity.steps[step].answers[0],
                     std::to_string(pairsOutOfOrder(parity.steps[step])));
        QVERIFY(parity.steps[1].puzzle->obstacle() && parity.steps[5].puzzle->obstacle());
        const Lesson map = lessonIn("resources/lessons/4-rules-and-lists.txt");
        QCOMPARE(fillInFigures("{states}", map.steps[0], {}), "9");
        QCOMPARE(fillInFigures("{all-moves}", map.steps[3], {}), "24");

        const auto fromGoal = testing::tileDistances("123804765", 3);
        const auto figuresOf = [&](const std::string& board) { // as lesson 6 gives them
            const PuzzlePtr puzzle = makePuzzle({"tiles", board});
            return std::pair<int, int>(fromGoal.at(board),
                                       puzzle->heuristic("fisher").estimate(puzzle->start()));
        };
        QVERIFY(figuresOf("123784650") == std::pair(4, 29));
        QVERIFY(figuresOf("273184065") == std::pair(10, 27));

        const Lesson hanoi = lessonIn("resources/lessons/3-hanoi-and-recursion.txt");
        const auto movesFor = [](int rings) {
            return testing::hanoiDistances(std::string(rings, '2'), 3).at(std::string(rings, '0'));
        };
        for (const int rings : {1, 2, 3, 4, 10})
            QCOMPARE(movesFor(rings), (1 << rings) - 1);
        QCOMPARE(hanoi.steps[2].answers[0], std::to_string(movesFor(4)));
        QCOMPARE(hanoi.steps[4].answers[0], std::to_string(movesFor(6)));
        QVERIFY(std::pow(2, 64) / (366 * 24 * 3600) > 500e9);
    }

    void noAnswerCanBeCopiedFromItsPage() {
        const QStringList files =
            QDir(STATEWALK_SOURCE_DIR "/resources/lessons").entryList(QDir::Files);
        QCOMPARE(files.size(), 9);
        for (const QString& file : files) {
            const Lesson lesson = lessonIn("resources/lessons/" + file);
            QVERIFY2(std::ranges::any_of(lesson.steps, &LessonStep::predicts), qPrintable(file));
            for (const LessonStep& step : lesson.steps) {
                if (step.question.empty() || step.predicts) continue;
                QVERIFY2(step.view == "board" || step.showsResult, step.title.c_str());
                QVERIFY2(!step.afterword.starts_with("Yes"), step.title.c_str());
                if (step.answers.empty()) continue;
                const QRegularExpression answer(
                    QString::fromStdString("(?<!\\d )\\b" + step.answers[0] + "\\b(?! \\d)"));
                const std::string words = join(step.paragraphs, " ") + step.question;
                QVERIFY2(!QString::fromStdString(words).contains(answer), step.title.c_str());
            }
        }
    }

    void picturedChoicesSayTheTruth() {
        const Lesson lesson = lessonIn("resources/lessons/6-heuristics-and-a-star.txt");
        const LessonStep& step = lesson.steps[2];
        QCOMPARE(step.choices.size(), 3U);
        for (const LessonChoice& choice : step.choices) {
            const State state = choice.pictured->start();
            const int made =
                solve(*step.puzzle->between(step.puzzle->start(), state)).path.length();
            const double estimate = step.puzzle->heuristic("manhattan").estimate(state);
            QCOMPARE(choice.text, say("%1 made, estimate %2", sayMoves(made), estimate));
            QCOMPARE(made + estimate, choice.right ? 12 : 14);
        }
    }

    void theBestRouteIsNotAlwaysTheFewestMoves() {
        const Lesson roads = lessonIn("resources/lessons/7-dijkstra-and-a-star.txt");
        QVERIFY(describeTask(roads.steps[0]).ends_with("add up to the least."));
        const Lesson hanoi = lessonIn("resources/lessons/3-hanoi-and-recursion.txt");
        QVERIFY(describeTask(hanoi.steps[0]).ends_with("fewest moves."));
    }

    void aTableGoesOnFromTheLastOne() {
        const Lesson roads = lessonIn("resources/lessons/7-dijkstra-and-a-star.txt");
        const TableTask& second = roads.steps[2].table;
        using Row = std::vector<std::string>;
        QCOMPARE(second.before[1], (Row{"Bray", "6", "Ash", ""}));
        QCOMPARE(second.after[1], (Row{"Bray", "5", "Cole", ""}));
        QCOMPARE(second.after[2], (Row{"Cole", "2", "Ash", "2"}));
        QCOMPARE(roads.steps[3].table.after[6], (Row{"Glen", "4", "Ash", "3"}));
        QCOMPARE(roads.steps[5].table.visitsBefore, 0);
        QCOMPARE(roads.steps[6].table.after[6], (Row{"Glen", "4", "13", "17", "Ash", ""}));

        const auto mistakeWith = [&](int row, int column, const char* typed) {
            TableTask::Cells cells = second.after;
            cells[row][column] = typed;
            return QString::fromStdString(
                second.firstMistake(cells).value_or(TableTask::Mistake()).why);
        };
        QCOMPARE(mistakeWith(1, 2, " cole"), "");
        QCOMPARE(mistakeWith(1, 1, "5,0"), "");
        QCOMPARE(mistakeWith(5, 1, "Inf"), "");
        QVERIFY(mistakeWith(1, 1, "6").startsWith("Look again at Bray"));
        QVERIFY(mistakeWith(0, 1, "4").startsWith("No shorter route to Ash"));
        QVERIFY(mistakeWith(6, 3, "2").startsWith("Look again at when Glen is explored"));
    }

    void aLessonMayHaveSeveralGoals() {
        const Lesson lesson = readLesson("# T\n## S\n@puzzle graph\n@map s a 5\n@map s b 3\n"
                                         "@map s c 1\n@start s\n@goal b\n@goal a\n{shortest}",
                                         makePuzzle);
        QCOMPARE(lesson.steps[0].puzzle->goalStates().size(), 2U);
        QCOMPARE(lesson.steps[0].paragraphs[0], "3");
    }

    void aLessonSetsTheCourse() {
        const std::string scene = "# T\n## S\n@puzzle graph\n@map start: s\n@map goal: g\n"
                                  "@map s b 1\n@map s a 1\n@map a g 1\n@algorithm bfs\n";
        const auto expanded = [&](const char* lines) {
            return readLesson(scene + lines + "{expanded}", makePuzzle).steps[0].paragraphs[0];
        };
        QCOMPARE(expanded(""), "3");
        QCOMPARE(expanded("@course aima\n@order alphabetical\n"), "2");
        QVERIFY(mistakesIn(scene + "@course cs101").startsWith("Line 10: There is no course"));
        QVERIFY(mistakesIn(scene + "@do table").contains("needs the algorithm"));
        QVERIFY(mistakesIn(scene + "@algorithm ucs\n@do table 9").contains("ends after 4 steps"));
    }

    void eachLessonsPuzzleMakesItsPoint() {
        const auto cost = [](const LessonStep& step, const char* algorithm,
                             const char* heuristic = "") {
            const Outcome outcome = solve(*step.puzzle, {algorithm, heuristic});
            return std::pair(outcome.path.length(), outcome.counters.expanded);
        };
        const Lesson order = lessonIn("resources/lessons/5-breadth-and-depth.txt");
        QVERIFY(cost(order.steps[3], "dfs").first > cost(order.steps[3], "bfs").first);
        const Lesson guess = lessonIn("resources/lessons/6-heuristics-and-a-star.txt");
        QVERIFY(cost(guess.steps[3], "astar", "manhattan") <
                cost(guess.steps[3], "astar", "misplaced"));
        QVERIFY(cost(guess.steps[5], "fisher").first > cost(guess.steps[5], "bfs").first);
        const LessonStep& manhattan = guess.steps[1];
        const auto terms =
            manhattan.puzzle->heuristic("manhattan").explain(manhattan.puzzle->start());
        QCOMPARE(std::ranges::find(terms, 8, &Heuristic::Term::sprite)->value, 2);
    }
};

QTEST_GUILESS_MAIN(LessonFileTest)
#include "lesson_file_test.moc"
