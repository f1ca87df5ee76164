#include "terminal/terminal.h"

#include "model/random.h"

#include <QTest>

using namespace statewalk;
using namespace statewalk::vt;

namespace {

Screen after(std::string_view bytes) {
    Terminal terminal;
    terminal.feed(bytes);
    return terminal.screen();
}

std::string rowText(const Screen& screen, int row) {
    return screen.text({row, 0}, {row, screenColumns - 1});
}

} // namespace

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void lineFeedDoesNotReturnTheCarriage() {
        QCOMPARE(rowText(after("ab\nc"), 1), "  c");
        QCOMPARE(rowText(after(withCarriageReturns("ab\nc")), 1), "c");
    }

    void clearingLeavesTheCursor() {
        const Screen screen = after(moveTo(3, 4) + "x" + clearScreen);
        QVERIFY(screen.cells() == Screen().cells());
        QVERIFY((screen.cursor() == Place{2, 4}));
    }

    void wrapWaitsForTheNextCharacter() {
        const std::string full(screenColumns, 'x');
        QVERIFY((after(full).cursor() == Place{0, 79}));
        QCOMPARE(rowText(after(full + "y"), 1), "y");
        QCOMPARE(rowText(after(full + "\r\ny"), 1), "y");
        QCOMPARE(rowText(after(full + moveTo(1, 80) + "y"), 0), full.substr(1) + "y");
    }

    void cursorMovesStopAtTheMargins() {
        QCOMPARE(after("\033[5;10r\033[7H\033[50A").cursor().row, 4);
        QCOMPARE(after("\033[5;10r\033[7H\033[50B").cursor().row, 9);
        QCOMPARE(after("\033[5;10r\033[12H\033[50B").cursor().row, 23);
        QCOMPARE(after("\033[10;5r\033[7H\033[50B").cursor().row, 23);
    }

    void reverseLineFeedScrollsOnlyTheRegion() {
        const Screen screen = after("a\r\nb\r\nc\r\nd\033[2;3r\033[2H\033M");
        QCOMPARE(screen.text({}, {3, 0}), "a\n\nb\nd");
    }

    void drawsABox() {
        QCOMPARE(after("\033)0\016lqk\r\nx\017q\016x\r\nmqj").text({}, {2, 2}), "┌─┐\n│q│\n└─┘");
        QCOMPARE(rowText(after("\033(0y_zéq\033(A#q\033(B#"), 0), "≤ ≥é─£q#");
    }

    void characterSetsAreSavedWithTheCursor() {
        QCOMPARE(rowText(after("\033)0\016\0337\017\033)B\0338q"), 0), "─");
        QCOMPARE(rowText(after("\0337\033(0\0338q"), 0), "q");
    }

    void originModeKeepsTheCursorInTheRegion() {
        QCOMPARE(after("\033[5;10r\033[?6h\033[2H").cursor().row, 5);
        QCOMPARE(after("\033[5;10r\033[?6h\033[50H").cursor().row, 9);
        QCOMPARE(after("\033[20H\0337\033[5;10r\033[?6h\0338").cursor().row, 9);
    }

    void resetEndsEveryMode() {
        const std::string probe = "\033[5;10rq\n\016q";
        const Screen screen = after("\033(0\033)0\016\033[5m\033[20h\033[?5;6h\033#8\033c" + probe);
        QVERIFY(screen.cells() == after(probe).cells());
        QVERIFY(!screen.reversed());
    }

    void noHalfOfAWideCharacterIsLeft() {
        QCOMPARE(rowText(after("中文\rx"), 0), "x 文");
        QCOMPARE(rowText(after("中文\bx"), 0), "中 x");
        QCOMPARE(rowText(after("中文\b\033[K"), 0), "中");
        QCOMPARE(rowText(after("中文|\033[1;2H字"), 0), " 字 |");
        QCOMPARE(after("\033[?7l\033[1;80H中").at({0, 78}).character, U'中');
    }

    void marksJoinTheCharacterJustPrinted() {
        QCOMPARE(rowText(after("e\033[1m\u0301x"), 0), "e\u0301x");
        QCOMPARE(rowText(after("\u0301e\r\u0301"), 0), "e");
        std::string piled = "e";
        for (int i = 0; i < 1000; ++i)
            piled += "\u0301";
        QCOMPARE(rowText(after(piled + 'x'), 0), "e\u0301\u0301x");
    }

    void anEndlessStringIsNotKept() {
        for (const char* start : {"\033]0;", "\033P", "\033_", "\033["}) {
            Terminal terminal;
            terminal.feed(start + std::string(1 << 20, '1'));
            terminal.feed("\030ok");
            QVERIFY(terminal.screen().cells() == after("ok").cells());
        }
    }

    void cursorHidesAndShows() {
        QVERIFY(!after("\033[?25l").cursorVisible());
        QVERIFY(after("\033[?25l\033[?25h").cursorVisible());
        QVERIFY(after("\033[?25l\033c").cursorVisible());
    }

    void unknownSequencesAreSwallowed() {
        std::string crowded = "\033[";
        for (int i = 0; i < 100'000; ++i)
            crowded += "7;";
        for (const std::string& sequence : std::vector<std::string>{
                 crowded + 'm', "\033[5b", "\033[>0c", "\033[2 q", "\033[?2J", "\033#6", "\033 #8",
                 "\033$(0", "\033[?20h\033[6h", "\033[12\x18",
                 "\033P" + std::string(100'000, '\n') + "\033\\", "\xc2\x9b"})
            QVERIFY(after("a" + sequence + "b").cells() == after("ab").cells());
    }

    void hugeNumbersStayOnTheScreen() {
        const std::string huge(500, '9');
        QVERIFY(after("\033[" + huge + ';' + huge + 'H').cursor() == Screen::lastPlace);
    }

    void malformedUtf8IsReplaced() {
        QCOMPARE(rowText(after("\xff|\xc3|\xc0\x9b|\xed\xa0\x80|\x80|\xf4\x90\x80\x80"), 0),
                 "\ufffd|\ufffd|\ufffd|\ufffd|\ufffd|\ufffd");
    }

    void utf8MayBeCutAnywhere() {
        const std::string bytes = "\ufeffé€𝐀\xe2\x82|\xed\xa0\x80|";
        for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
            Utf8Decoder decoder;
            std::u32string characters = decoder.decode(bytes.substr(0, cut));
            characters += decoder.decode(bytes.substr(cut));
            QCOMPARE(toUtf8(characters), "\ufeffé€𝐀\ufffd|\ufffd|");
        }
    }

    void recoversFromNoise() {
        const std::string likely =
            "\033\033\033[[[;;?0129ABCDHJKMrmhlg7856(#)\016\017\n\t\b\xe2\x82";
        Random random(2);
        Terminal terminal;
        for (int i = 0; i < 200'000; ++i) {
            const char byte = random.below(8) == 0 ? static_cast<char>(random.below(256))
                                                   : likely[random.below(likely.size())];
            terminal.feed({&byte, 1});
            const auto [row, column] = terminal.screen().cursor();
            QVERIFY(row >= 0 && row < screenRows && column >= 0 && column < screenColumns);
        }
        terminal.feed("\033cok");
        QVERIFY(terminal.screen().cells() == after("ok").cells());
    }

    void harmlessTextCommandsNothing() {
        QCOMPARE(harmless("a\033[2J\r\xc2\x9b\x9b é"), "a?[2J??\ufffd é");
    }
};

QTEST_APPLESS_MAIN(TerminalTest)
#include "terminal_test.moc"
