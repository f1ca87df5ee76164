#include "files/read_file.h"
#include "files/saved_game.h"
#include "lessons/marking/judge.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/input_error.h"

#include <QFile>
#include <QStringConverter>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;

namespace {

const QString samplePath = STATEWALK_SOURCE_DIR "/tests/lessons/samples/version-1.statewalk";

template <class Action>
void expectComplaint(Action action, const std::string& part) {
    try {
        action();
    } catch (const InputError& error) {
        QVERIFY2(std::string(error.what()).find(part) != std::string::npos, error.what());
        return;
    }
    QFAIL(("no complaint about " + part).c_str());
}

QByteArray sample() {
    return QByteArray::fromStdString(readFile(samplePath));
}

Judgement judgeTiles(const char* start, const char* answer, const SolveOptions& options = {}) {
    return judge(*makePuzzle({.kind = "tiles", .start = start, .goal = "blank-last"}), answer,
                 options);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QByteArray& bytes) {
        QFile file(folder_.filePath("game.statewalk"));
        if (!file.open(QIODevice::WriteOnly)) qFatal("cannot write to a temporary folder");
        file.write(bytes);
        return file.fileName();
    }

private slots:
    void readsFilesUpToTheLimit() {
        const QString path = fileWith("a\r\n");
        QCOMPARE(readFile(path), "a\r\n");
        QVERIFY(QFile::resize(path, mostBytes));
        QCOMPARE(readFile(path).size(), mostBytes);
        QVERIFY(QFile::resize(path, mostBytes + 1));
        expectComplaint([&] { readFile(path); }, "game.statewalk\" is larger than the limit of 16");
        expectComplaint([&] { readFile(folder_.path()); }, "is a folder");
        expectComplaint([&] { readFile(folder_.filePath("lost")); }, "no file");
    }

    void tellsShortestFromLonger() {
        const Judgement best = judgeTiles("123/456/078", "RR");
        QVERIFY(best.solves && best.isShortest);
        const Judgement longer = judgeTiles("123/456/078", "UDRR");
        QVERIFY(longer.solves && !longer.isShortest);
        QCOMPARE(longer.length, 4);
        QCOMPARE(longer.shortest, 2);
        const Judgement pastTheGoal = judgeTiles("123/456/078", "RRU");
        QVERIFY(pastTheGoal.legal() && !pastTheGoal.solves);
    }

    void findsTheFirstIllegalMove() {
        const Judgement answer = judgeTiles("123/456/078", "RRRL");
        QCOMPARE(answer.firstIllegal, 3);
        QVERIFY(!answer.solves && !answer.solvesTheOtherWay);
        QVERIFY(answer.reason.find("right edge") != std::string::npos);
    }

    void noticesMovesNamedTheOtherWay() {
        const Judgement answer = judgeTiles("123/456/078", "left left");
        QVERIFY(!answer.solves && answer.solvesTheOtherWay);
        QVERIFY(answer.reason.find("other way") != std::string::npos);
    }

    void claimsNoShortestWithoutProof() {
        QVERIFY(!judgeTiles("867/254/301", "U", {.budget = {.nodes = 5}}).shortest);
        QVERIFY(!judgeTiles("812/043/765", "U").shortest);
    }

    void readsVersionOne() {
        const SavedGame game = loadGame(samplePath);
        QCOMPARE(game.setup.start, "[[1,3],[],[2]]");
        const PuzzlePtr puzzle = makePuzzle(game.setup);
        QCOMPARE(puzzle->writeState(puzzle->follow(game.moves).end()), "[[2,3],[1],[]]");
        QCOMPARE(game.byPupil, (std::vector{true, false}));
        QCOMPARE(game.step, 1);
        QCOMPARE(game.hints, 1);

        const QString resaved = QString(sample()).replace("\n", "\r\n");
        QCOMPARE(loadGame(fileWith("\xef\xbb\xbf" + resaved.toUtf8())), game);
        QCOMPARE(loadGame(fileWith(QStringEncoder(QStringConverter::Utf16BE).encode(resaved))),
                 game);
    }

    void opensTheSampleWithAMap() {
        const SavedGame game =
            loadGame(STATEWALK_SOURCE_DIR "/tests/lessons/samples/version-1-graph.statewalk");
        const PuzzlePtr puzzle = makePuzzle(game.setup);
        QCOMPARE(puzzle->writeMoves(puzzle->follow(game.moves)), "[Zoë]");
        QCOMPARE(solve(*puzzle).path.cost(), 6.5);
    }

    void keepsTheChosenSearch() {
        const QString path =
            STATEWALK_SOURCE_DIR "/tests/lessons/samples/version-1-search.statewalk";
        const SavedGame game = loadGame(path);
        const SearchConfig search = game.search.value_or(SearchConfig());
        QCOMPARE(search.algorithm, "ucs");
        QCOMPARE(search.rules.course, "cs188");
        QCOMPARE(search.rules.tieBreak, TieBreak::LastIn);
        saveGame(game, folder_.filePath("again.statewalk"));
        QCOMPARE(readFile(folder_.filePath("again.statewalk")), readFile(path));
        QVERIFY(!loadGame(samplePath).search);

        const QByteArray bytes = QByteArray::fromStdString(readFile(path)).replace("lifo", "lilo");
        expectComplaint([&] { loadGame(fileWith(bytes)); }, "\"lilo\"");
    }

    void everyPuzzleComesBackAsSaved() {
        for (const PuzzleKind& kind : catalog()) {
            const PuzzlePtr puzzle = makePuzzle(kind.examples.front().setup);
            SavedGame game{.setup = puzzle->setup(), .step = 2, .hints = 3};
            for (const Step& step : solve(*puzzle).path.steps) {
                game.byPupil.push_back(game.moves.size() % 2 == 0);
                game.moves.push_back(step.move);
                if (kind.writtenInProlog) game.moveNames.push_back(puzzle->writeMove(step.move));
            }
            const QString path = folder_.filePath(QString::fromUtf8("Zoë's 游戏.statewalk"));
            saveGame(game, path);
            QCOMPARE(loadGame(path), game);
        }
    }

    void opensAFileThatWasEditedByHand() {
        const SavedGame game = loadGame(samplePath);
        for (const char* step : {R"("step": 1.0)", R"("step": 1e0)", R"("step": 2, "step": 1)",
                                 "\"note\": \"two\n\tlines in C:\\Work\", \"step\": 1"})
            QCOMPARE(loadGame(fileWith(sample().replace(R"("step": 1)", step))), game);
    }

    void aSavedGameIsKnownByItsNameOrItsBeginning() {
        const QString path = folder_.filePath("renamed.txt");
        saveGame(loadGame(samplePath), path);
        QCOMPARE(readFile(path), sample().toStdString());
        QVERIFY(looksLikeSavedGame(path, readFile(path).substr(0, 100)));
        QVERIFY(looksLikeSavedGame("GAME.STATEWALK", ""));
        QVERIFY(!looksLikeSavedGame(path, "0/8/1/2/4/3/7/6/5"));
    }

    void explainsWhatIsWrongWithAFile() {
        const auto expectAfter = [&](const char* before, const char* after, const char* part) {
            const QByteArray bytes = sample().replace(before, after);
            const QString path = fileWith(bytes);
            expectComplaint([&] { loadGame(path); }, part);
            QCOMPARE(readFile(path), bytes.toStdString());
        };
        expectAfter("\"version\": 1", "\"version\": 2", "newer");
        expectAfter("\"version\": 1", "\"version\": \"1\"", "version");
        expectAfter("\"statewalk\"", "\"chess\"", "not a game saved by");
        expectAfter("\"hints\": 1", "\"hints\": one", "line 8");
        expectAfter("\"hints\": 1", "\"hints\": 1e999", "line 8");
        expectAfter("\"hints\": 1", "\"note\": \"a\nb\", \"hints\": one", "line 9");
        expectAfter("\"hints\": 1", ("\"hints\": " + QByteArray(1'000'000, '[')).data(), "line 8");
        expectAfter("\"hints\": 1", "\"hints\": 1.5", "\"hints\"");
        expectAfter("\"step\": 1", "\"step\": 3", "only 2 moves");
        expectAfter("\"step\": 1", "\"step\": -1", "\"step\"");
        expectAfter("move(3,1)", "move(3,2)", "Move 2 is wrong. Ring 2 cannot go on ring 1");
        expectAfter("\"move(3,1)\"", "31", "Move 2");
        expectAfter("true,", "", "\"by_pupil\"");
        expectAfter("\"hanoi\"", "\"go\"", "no puzzle called");
        expectAfter("\"pegs\"", "\"legs\"", "no option");
        expectAfter("[[1,3]", "[[1,1]", "appears twice");
        expectComplaint([&] { loadGame(fileWith("0/8/1/2/4/3/7/6/5")); }, "not a game");
    }

    void refusesEveryCutOffFile() {
        for (int size = 0; size < sample().trimmed().size(); ++size)
            expectComplaint([&] { loadGame(fileWith(sample().left(size))); },
                            size == 0 ? "empty" : "damaged");
    }

    void reportsAFailedSave() {
        expectComplaint([&] { saveGame(loadGame(samplePath), folder_.filePath("lost/game")); },
                        "cannot be saved");
    }
};

QTEST_APPLESS_MAIN(LessonsTest)
#include "lessons_test.moc"
