#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "lessons/marking/state_list.h"
#include "lessons/worksheet/answer_form.h"
#include "lessons/worksheet/exercise.h"
#include "lessons/worksheet/printed_rules.h"
#include "lessons/worksheet/worksheet_files.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "support/oracle.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace statewalk;

namespace {

std::string digitsOf(const Exercise& exercise) {
    std::string board = exercise.puzzle->writeState(exercise.puzzle->start());
    std::erase(board, '/');
    return board;
}

QString refusal(const WorksheetOrder& order) {
    try {
        makeWorksheet(order);
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT
    const PuzzlePtr tiles_ = makePuzzle({"tiles"});
    const testing::Distances distances_ = testing::tileDistances("123804765", 3);

private slots:
    void aSheetOnRulesNamesTheMovesAndKeepsTheAskedEstimateBack() {
        WorksheetOrder order{
            .puzzle =
                makePuzzle({.kind = "custom",
                            .source = "start(n(0)). goal(n(3)).\nstep(up, n(N), n(M)) :- N < 3, M "
                                      "is N + 1.\nestimate(rest, n(N), H) :- H is 3 - N.\n"})};
        const auto instructionsWith = [&](const std::vector<Task>& tasks) {
            order.tasks = tasks;
            return join(instructionsFor(order), "\n");
        };
        QVERIFY(instructionsWith({Task::Expansions}).find("n(0) (h = 3): n(1) (by up, cost 1)") !=
                std::string::npos);
        QVERIFY(instructionsWith({Task::Expansions, Task::Estimate}).find("\nn(0): n(1)") !=
                std::string::npos);
        try {
            readStateList(*order.puzzle, "n(0); 1");
            QFAIL("1 is not a state");
        } catch (const InputError& error) {
            QVERIFY2(QString(error.what()).contains("written like this: n(0)"), error.what());
        }
    }

    void rulesArePrintedInWordsOrElseInProlog() {
        const PuzzlePtr jugs = makePuzzle(findKind("custom").examples.front().setup);
        QCOMPARE(titleOnPaper(*jugs), "Water jugs");
        QVERIFY(programOnPaper(*jugs).empty());
        const std::string step = "step(up, N, M) :- N < 2, M is N + 1.";
        Setup bare{.kind = "custom", .source = "start(0).\ngoal(2).\n\n" + step};
        QCOMPARE(std::ssize(programOnPaper(*makePuzzle(bare))), 3);
        bare.source += QByteArray("\n% more").repeated(60).toStdString();
        QCOMPARE(programOnPaper(*makePuzzle(bare)), std::vector{step});
    }

    void aSheetDoesNotRepeatWhatWasSaidToAHeuristicsAuthor() {
        const PuzzlePtr puzzle =
            makePuzzle({.kind = "custom",
                        .source = "% Count.\nstart(0). goal(1). step(up,0,1).\n% Raise it.\n% Go "
                                  "on.\nestimate(big,_,9)."});
        QCOMPARE(join(programOnPaper(*puzzle), "|"),
                 "% Count.|start(0). goal(1). step(up,0,1).|estimate(big,_,9).");
        QCOMPARE(heuristicOnPaper(*puzzle, "big"),
                 "h is “big”, which the Prolog rules below define.");
    }

    void everyPupilGetsOtherBoardsAtTheExactDepth() {
        const Worksheet sheet =
            makeWorksheet({.puzzle = tiles_, .exercises = 5, .pupils = 30, .depth = 12});
        std::set<std::string> boards;
        for (const auto& variant : sheet.variants)
            for (const Exercise& exercise : variant) {
                boards.insert(digitsOf(exercise));
                QCOMPARE(distances_.at(digitsOf(exercise)), 12);
                const std::string key = exercise.answer[0].substr(exercise.answer[0].find(':') + 1);
                const Path path = exercise.puzzle->follow(tiles_->readMoves(key));
                QVERIFY(path.length() == 12 && tiles_->isGoal(path.end()));
            }
        QCOMPARE(boards.size(), 150U);
        QVERIFY(sheet.caveat.empty());
    }

    /// This test also runs as a Windows program.
    void aSeedGivesTheSameSheetEverywhere() {
        const auto first = [&](const PuzzlePtr& puzzle, std::uint64_t seed) {
            return digitsOf(makeWorksheet({.puzzle = puzzle, .seed = seed}).variants[0][0]);
        };
        QCOMPARE(first(tiles_, 1), "813264075");
        QVERIFY(first(tiles_, 2) != first(tiles_, 1));
        QCOMPARE(first(makePuzzle({.kind = "tiles", .options = {{"size", "4"}}}), 1),
                 "0123567491011813141512");
    }

    void aSpaceTooLargeToListStillGivesExactDepths() {
        const PuzzlePtr large = makePuzzle({.kind = "tiles", .options = {{"size", "4"}}});
        const Worksheet sheet = makeWorksheet({.puzzle = large, .depth = 11});
        QCOMPARE(sheet.variants[0].size(), 4U);
        for (const Exercise& exercise : sheet.variants[0])
            QCOMPARE(solve(*exercise.puzzle, {.algorithm = "bfs"}).path.length(), 11);
    }

    void theKeyKnowsWhichBoardsAreImpossible() {
        const Worksheet sheet = makeWorksheet(
            {.puzzle = tiles_, .tasks = {Task::Solvable}, .exercises = 40, .depth = 14});
        int impossible = 0;
        for (const Exercise& exercise : sheet.variants[0]) {
            const bool possible = distances_.contains(digitsOf(exercise));
            QVERIFY(exercise.answer[0].starts_with(possible ? "Yes" : "No"));
            impossible += possible ? 0 : 1;
            // The spiral has 7 pairs out of order.
            const QStringList test = QString::fromStdString(exercise.answer[1]).split(' ');
            QVERIFY(test[9] == "7" && (test[4].toInt() % 2 == 1) == possible);
        }
        QVERIFY(impossible >= 10 && impossible <= 30);
    }

    void theKeyForHAndForATraceMatchesWorkOnPaper() {
        const Worksheet sheet = makeWorksheet({.puzzle = tiles_,
                                               .tasks = {Task::Estimate, Task::Expansions},
                                               .heuristic = "misplaced",
                                               .expansions = 2});
        // 8 1 3 / 2 6 4 / _ 7 5 has 8, 1, 2, 6 and 7 out of place.
        QCOMPARE(sheet.variants[0][0].answer[0], "h = 5");
        const Exercise& traced = sheet.variants[0][1];
        QCOMPARE(traced.answer.size(), 2U);
        QVERIFY(traced.answer[0].starts_with("1. " + tiles_->writeState(traced.puzzle->start()) +
                                             "   g = 0"));
        QVERIFY(traced.answer[1].find("g = 1") != std::string::npos);
    }

    void pupilsShareExercisesOnlyWhenTheyMust() {
        const Worksheet sheet =
            makeWorksheet({.puzzle = tiles_, .exercises = 3, .pupils = 20, .depth = 3});
        QVERIFY(!sheet.caveat.empty());
        std::set<std::string> variants;
        for (const auto& variant : sheet.variants) {
            QCOMPARE(
                (std::set{digitsOf(variant[0]), digitsOf(variant[1]), digitsOf(variant[2])}.size()),
                3U);
            variants.insert(digitsOf(variant[0]) + digitsOf(variant[1]) + digitsOf(variant[2]));
        }
        QCOMPARE(variants.size(), 20U);
    }

    void impossibleOrdersAreRefused() {
        QVERIFY(refusal({.puzzle = tiles_, .exercises = 5, .depth = 1})
                    .contains("4 found, and 5 needed"));
        QVERIFY(refusal({.puzzle = tiles_, .depth = 31}).contains("No start was found"));
        QVERIFY(refusal({.puzzle = tiles_, .exercises = 100, .pupils = 21}).contains("2,000"));
        QVERIFY(refusal({.puzzle = tiles_, .tasks = {}}).contains("at least one kind"));
        QVERIFY(refusal({.puzzle = makePuzzle({"hanoi"}), .tasks = {Task::Solvable}})
                    .contains("only for tiles"));
    }

    void aDepthThatWasLeftOpenIsChosenToFit() {
        const PuzzlePtr romania = makePuzzle({"graph"});
        QVERIFY(
            refusal({.puzzle = romania}).endsWith("Try starts that are 4 moves from the goal."));
        const Worksheet chosen = makeWorksheet({.puzzle = romania, .anyDepth = true});
        const Worksheet given = makeWorksheet({.puzzle = romania, .depth = 4});
        QCOMPARE(chosen.order.depth, 4);
        for (int i = 0; i < 4; ++i)
            QCOMPARE(digitsOf(chosen.variants[0][i]), digitsOf(given.variants[0][i]));
        QCOMPARE(makeWorksheet({.puzzle = tiles_, .anyDepth = true}).order.depth, 6);
    }

    void aTraceOfAGraphComesWithItsEdges() {
        const auto traceOf = [](const std::string& edges) {
            const Setup setup{.kind = "graph", .goal = "G", .source = "from,to,cost\n" + edges};
            return makeWorksheet({.puzzle = makePuzzle(setup),
                                  .tasks = {Task::Expansions},
                                  .exercises = 1,
                                  .depth = 2,
                                  .algorithm = "ucs"});
        };
        std::string edges = "S,B,2\nS,A,1\nA,G,5\nB,G,1\n";
        const std::string line = "S: B (cost 2), A (cost 1)";
        QCOMPARE(std::ranges::count(traceOf(edges).instructions, line), 1);

        // Of a large graph, only the part around the search is listed.
        for (int node = 0; node < 100; ++node)
            edges += say("G,n%1,9\n", node);
        const Worksheet large = traceOf(edges);
        QCOMPARE(std::ranges::count(large.instructions, line), 0);
        QCOMPARE(std::ranges::count(large.variants[0][0].given, line), 1);
        QVERIFY(large.variants[0][0].given.size() < 20);
    }

    void aBlankTableDoesNotTellHowLongItsSearchIs() {
        const Worksheet sheet = makeWorksheet({.puzzle = makePuzzle({"graph"}),
                                               .tasks = {Task::Expansions},
                                               .pupils = 5,
                                               .moreAlgorithms = {"dijkstra"},
                                               .starts = Starts::OwnVaried});
        const auto blankOf = [](const Exercise& one) {
            return one.blankTable.value_or(WrittenTable());
        };
        const std::size_t rows = blankOf(sheet.variants[0][0]).rows.size();
        for (const std::vector<Exercise>& variant : sheet.variants) {
            const WrittenTable steps = blankOf(variant[0]);
            QVERIFY(steps.rows.size() == rows && rows > variant[0].order.size());
            QVERIFY(steps.notes.empty() && steps.rows[0][1].empty());
            QCOMPARE(blankOf(variant[1]).rows.size(), 20U); // every town, reached or not
            QVERIFY(variant[0].puzzle->heuristic().consistent);
        }
    }

    void theRulesOnASheetFollowItsSwitches() {
        WorksheetOrder order{.puzzle = makePuzzle({"graph"}),
                             .tasks = {Task::Expansions},
                             .algorithm = "bfs",
                             .rules = {.course = "aima"},
                             .moreAlgorithms = {"ucs"},
                             .starts = Starts::Own};
        const Worksheet sheet = makeWorksheet(order);
        QVERIFY(sheet.variants[0][0].given[0].find("when a node is generated") !=
                std::string::npos);
        QVERIFY(sheet.variants[0][1].given[0].find("when a node leaves") != std::string::npos);
        order.starts = Starts::OwnVaried;
        order.pupils = 2;
        QVERIFY(makeWorksheet(order).caveat.starts_with("Breadth-first ignores costs"));
        order.puzzle = tiles_;
        QVERIFY(refusal(order).contains("only for: graph"));
    }

    void filesThatNobodyNamedGetUnusedNames() {
        const QTemporaryDir folder;
        for (const char* name : {"week.pdf", "week-key.pdf", "week-answers.csv"})
            writeFile(folder.filePath(name), "old");
        const WorksheetPaths paths = pathsBeside(folder.filePath("week.pdf"), {});
        QCOMPARE(paths.key, folder.filePath("week-key-2.pdf"));
        QCOMPARE(paths.form, folder.filePath("week-answers-2.csv"));
    }

    void theKeyEarnsFullMarksOnTheFormForEveryPuzzle() {
        const QTemporaryDir folder;
        for (const PuzzleKind& kind : catalog()) {
            const Worksheet sheet = makeWorksheet(
                {.puzzle = makePuzzle(kind.examples[0].setup), .exercises = 2, .depth = 3});
            saveAnswerForm(sheet, folder.filePath("form.csv"));
            std::vector<Submission> answers = readSubmissions(folder.filePath("form.csv"));
            QCOMPARE(answers.size(), 2U);
            for (int i = 0; i < 2; ++i) {
                const std::string& key = sheet.variants[0][i].answer[0];
                answers[i].moves = key.substr(key.find(':') + 1);
            }
            for (const auto& row : mark(answers).rows)
                QVERIFY2(row[2].text == "Shortest", row[5].text.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(WorksheetTest)
#include "worksheet_test.moc"
