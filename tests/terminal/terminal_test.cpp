#include "terminal/terminal.h"

#include "model/random.h"

#include <QTest>
#include <vterm.h>

#include <memory>

using namespace statewalk;
using namespace statewalk::vt;

namespace {

/// libvterm, as a second opinion.
class Oracle {
public:
    Oracle() {
        vterm_set_utf8(terminal_.get(), 1);
        vterm_screen_reset(vterm_obtain_screen(terminal_.get()), 1);
    }

    void feed(const std::string& bytes) {
        vterm_input_write(terminal_.get(), bytes.data(), bytes.size());
    }

    [[nodiscard]] Place cursor() const {
        VTermPos position;
        vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &position);
        return {position.row, position.col};
    }

    [[nodiscard]] Screen::Cells cells() const {
        Screen::Cells cells;
        for (int row = 0; row < screenRows; ++row)
            for (int column = 0; column < screenColumns; ++column)
                cells[row][column] = cellAt({row, column});
        return cells;
    }

private:
    [[nodiscard]] Cell cellAt(VTermPos position) const {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(terminal_.get()), position, &cell);
        if (cell.chars[0] == 0) return {}; // it erases with the pen, which a VT100 does not
        return {cell.chars[0],
                {cell.attrs.bold != 0, cell.attrs.underline != 0, cell.attrs.reverse != 0}};
    }

    std::unique_ptr<VTerm, decltype(&vterm_free)> terminal_{vterm_new(screenRows, screenColumns),
                                                            vterm_free};
};

std::string randomNumber(Random& random, int limit) {
    return random.below(5) == 0 ? "" : std::to_string(random.below(limit));
}

std::string randomText(Random& random) {
    std::u32string text(random.below(100), ' ');
    for (char32_t& character : text)
        character = random.below(9) == 0 ? random.pick<char32_t>({U'é', U'€', U'𝐀'})
                                         : ' ' + random.below(95);
    return toUtf8(text);
}

// libvterm keeps a pending wrap over a move that goes nowhere, and lets cursor moves cross the
// margins. Both differ from a VT100, so the pieces avoid them, and tests of their own follow.
std::string randomPiece(Random& random) {
    const std::string csi = "\x1b[";
    const std::string anywhere = csi + randomNumber(random, 27) + ';' + randomNumber(random, 85);
    switch (random.below(12)) {
    case 0: return '\r' + anywhere + random.pick<char>({'H', 'f'});
    case 1: return '\b' + csi + randomNumber(random, 90) + random.pick<char>({'A', 'B', 'C', 'D'});
    case 2: return csi + randomNumber(random, 3) + random.pick<char>({'J', 'K', 'K', 'K'});
    case 3:
        return csi +
               random.pick<std::string>({"", "0", "1", "4", "7", "1;7", "0;4", "22", "24", "27",
                                         "31", "38;5;7", "48;2;1;4;7;1"}) +
               'm';
    case 4:
        return '\b' + random.pick<std::string>({"\n", "\r\n", "\t", "\v", "\f", "\033D", "\033E",
                                                "\033M", "\033H", "\033[g", "\033[3g"});
    case 5: return "\b\0337\033[7m" + anywhere + "Hsaved\r\0338";
    case 6:
        return '\r' + csi + std::to_string(1 + random.below(10)) + ';' +
               std::to_string(12 + random.below(13)) + "r\033[11H" +
               std::string(random.below(20), '\n') + randomText(random) + "\r\033[11H\033M\033M" +
               "\033[r\033[H";
    case 7: return "\r\033[?7l" + randomText(random) + "\r\033[?7h";
    case 8:
        return random.pick<std::string>({"\033]0;title\a", "\033(B", "\033=", "\033[?1h", "\a"});
    default: return randomText(random);
    }
}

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
    void agreesWithLibvterm() {
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            Terminal terminal;
            Oracle oracle;
            for (int i = 0; i < 200; ++i) {
                const std::string piece = randomPiece(random);
                terminal.feed(piece);
                oracle.feed(piece);
                const std::string where = "seed " + std::to_string(seed) + ": " + harmless(piece);
                QVERIFY2(terminal.screen().cursor() == oracle.cursor(), where.c_str());
                QVERIFY2(terminal.screen().cells() == oracle.cells(), where.c_str());
            }
        }
    }

    void piecesMayBeCutAtAnyByte() {
        Random random(1);
        Terminal whole;
        for (int i = 0; i < 300; ++i) {
            const std::string piece = randomPiece(random);
            const Terminal before = whole;
            whole.feed(piece);
            for (std::size_t cut = 1; cut < piece.size(); ++cut) {
                Terminal split = before;
                split.feed(piece.substr(0, cut));
                split.feed(piece.substr(cut));
                QVERIFY(split.screen().cells() == whole.screen().cells());
                QVERIFY(split.screen().cursor() == whole.screen().cursor());
            }
        }
    }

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
                 crowded + 'm', "\033[5b", "\033[>0c", "\033[2 q", "\033[?2J", "\033#8",
                 "\033[12\x18", "\033P" + std::string(100'000, '\n') + "\033\\", "\xc2\x9b"})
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
        const std::string likely = "\033\033\033[[[;;?0129ABCDHJKMrmhlg78\n\t\b\xe2\x82";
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
