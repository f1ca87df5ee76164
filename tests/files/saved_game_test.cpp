#include "files/read_file.h"
#include "files/saved_game.h"

#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;

class SavedGameTest : public QObject {
    Q_OBJECT

private slots:
    void everyCharacterOfItsSourceIsKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.statewalk");
        // These are two rare line ends, a no-break space and a soft hyphen.
        const SavedGame game{
            {.kind = "graph",
             .source = "from,to\u2028Café,東京\xc2\x85東京,St.\u00a0Lou\u00adis 😀\n"}};
        saveGame(game, path);
        QCOMPARE(loadGame(path).setup.source, game.setup.source);
        QVERIFY(readFile(path).find("Café,東京") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(SavedGameTest)
#include "saved_game_test.moc"
