#include "model/random.h"
#include "terminal/terminal.h"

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
        static const VTermScreenCallbacks callbacks = [] {
            VTermScreenCallbacks only{};
            only.settermprop = [](VTermProp property, VTermValue* value, void* reversed) {
                if (property == VTERM_PROP_REVERSE)
                    *static_cast<bool*>(reversed) = value->boolean != 0;
                return 1;
            };
            return only;
        }();
        vterm_set_utf8(terminal_.get(), 1);
        vterm_screen_set_callbacks(vterm_obtain_screen(terminal_.get()), &callbacks, &reversed_);
        vterm_screen_reset(vterm_obtain_screen(terminal_.get()), 1);
    }

    void feed(const std::string& bytes) {
        vterm_input_write(terminal_.get(), bytes.data(), bytes.size());
    }

    [[nodiscard]] bool reversed() const { return reversed_; }

    [[nodiscard]] std::string bytesForEnter() {
        vterm_keyboard_key(terminal_.get(), VTERM_KEY_ENTER, VTERM_MOD_NONE);
        std::array<char, 8> bytes{};
        return {bytes.data(), vterm_output_read(terminal_.get(), bytes.data(), bytes.size())};
    }

    [[nodiscard]] Place cursor() const {
        VTermPos position;
        vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &position);
        return {position.row, position.col};
    }

    [[nodiscard]] Screen::Cells cells() const {
        Screen::Cells cells;
        for (int row = 0; row < screenRows; ++row)
            for (int column = 0; column < screenColumns; ++column) {
                const Cell cell = cellAt({row, column});
                cells[row][column] = cell;
                if (cellsFor(cell.character) < 2) continue;
                ++column;
                cells[row][column] = {Cell::rightHalf, cell.attributes};
            }
        return cells;
    }

private:
    [[nodiscard]] Cell cellAt(VTermPos position) const {
        VTermScreenCell found;
        vterm_screen_get_cell(vterm_obtain_screen(terminal_.get()), position, &found);
        char32_t character = found.chars[0];
        if (character == 0) return {}; // it erases with the pen, which a VT100 does not
        // It keeps one half of a wide character when the other is overwritten.
        if (character == char32_t(-1) || cellsFor(character) > found.width) return {};
        if (character == U'⩽') character = U'≤';
        if (character == U'⩾') character = U'≥';
        Cell cell{character,
                  {found.attrs.bold != 0, found.attrs.underline != 0,
                   (found.attrs.reverse != 0) != reversed_, found.attrs.blink != 0}};
        for (std::size_t i = 0; i < cell.marks.size() && found.chars[i + 1] != 0; ++i)
            cell.marks[i] = found.chars[i + 1];
        return cell;
    }

    bool reversed_ = false;
    std::unique_ptr<VTerm, decltype(&vterm_free)> terminal_{vterm_new(screenRows, screenColumns),
                                                            vterm_free};
};

std::string randomNumber(Random& random, int limit) {
    return random.below(5) == 0 ? "" : std::to_string(random.below(limit));
}

// libvterm leaves the character set aside from a UTF-8 character to the next control, so a bell
// follows each. It also lacks the blank that line drawing has in place of "_".
std::string randomText(Random& random, bool wide = true) {
    std::string text;
    for (int left = random.below(100); left > 0; --left) {
        const int kind = random.below(18);
        const auto ascii = static_cast<char>(' ' + random.below(95));
        if (kind < 2)
            text += random.pick<std::string>(
                {"é\a", "€\a", "𝐀\a", "ε\u0301\a", "ж\u0323\u0302\u0301\a"});
        else if (kind == 2 && wide)
            text += random.pick<std::string>({"中\a", "한\a", "😀\a", "か\u0301\a"});
        else if (ascii != '_')
            text += ascii;
    }
    return text;
}

std::string randomRegion(Random& random) {
    const int top = 1 + random.below(10);
    return "\r\033[" + std::to_string(top) + ';' + std::to_string(12 + random.below(13)) + 'r';
}

std::string randomWorkInOriginMode(Random& random) {
    std::string bytes = random.below(2) == 0 ? randomRegion(random) + "\033[?6h"
                                             : "\r\033[?6h" + randomRegion(random);
    for (int i = 0; i < 4; ++i) {
        bytes += randomText(random);
        bytes += random.pick<std::string>({"\r\033[", "\r\n\033[", "\r\033M\033["});
        bytes += randomNumber(random, 27);
        bytes += random.pick<std::string>({"H", ";40f", "A", "B"});
    }
    return bytes + "end\r\033[?6l\033[r";
}

// libvterm keeps a pending wrap over a move that goes nowhere, lets cursor moves cross the margins,
// does not save the character sets with the cursor, and always wraps a wide character. These differ
// from a VT100, so the pieces avoid them, and terminal_test.cpp has tests for them.
std::string randomPiece(Random& random) {
    const std::string csi = "\x1b[";
    const std::string anywhere = csi + randomNumber(random, 27) + ';' + randomNumber(random, 85);
    switch (random.below(17)) {
    case 0: return '\r' + anywhere + random.pick<char>({'H', 'f'});
    case 1: return '\b' + csi + randomNumber(random, 90) + random.pick<char>({'A', 'B', 'C', 'D'});
    case 2: return csi + randomNumber(random, 3) + random.pick<char>({'J', 'K', 'K', 'K'});
    case 3:
        return csi +
               random.pick<std::string>({"", "0", "1", "4", "7", "1;7", "5", "25", "4;5", "0;4",
                                         "22", "24", "27", "31", "38;5;7", "48;2;1;4;7;1"}) +
               'm';
    case 4:
        return '\b' + random.pick<std::string>({"\n", "\r\n", "\t", "\v", "\f", "\033D", "\033E",
                                                "\033M", "\033H", "\033[g", "\033[3g"});
    case 5: return "\b\0337\033[7m" + anywhere + "Hsaved\r\0338";
    case 6:
        return randomRegion(random) + "\033[11H" + std::string(random.below(20), '\n') +
               randomText(random) + "\r\033[11H\033M\033M" + "\033[r\033[H";
    case 7: return "\r\033[?7l" + randomText(random, false) + "\r\033[?7h";
    case 8:
        return random.pick<std::string>({"\033]0;title\a", "\033(B", "\033=", "\033[?1h", "\a"});
    case 9:
        return random.pick<std::string>({"\033(", "\033)"}) +
               random.pick<char>({'0', 'A', 'B', 'Z'});
    case 10: return random.pick<std::string>({"\016", "\017"});
    case 11: return random.pick<std::string>({"\033[20h", "\033[20l", "\033[?5h", "\033[?5l"});
    case 12: return randomWorkInOriginMode(random);
    case 13: return random.below(4) == 0 ? "\033#8" : "";
    default: return randomText(random);
    }
}

std::string firstDifference(const Screen& screen, const Screen::Cells& expected) {
    for (int row = 0; row < screenRows; ++row)
        for (int column = 0; column < screenColumns; ++column)
            if (const Cell& cell = screen.at({row, column}); cell != expected[row][column])
                return QStringLiteral("'%3' is not '%4' at %1,%2, ")
                    .arg(row)
                    .arg(column)
                    .arg(QString::fromStdU32String(cell.text()),
                         QString::fromStdU32String(expected[row][column].text()))
                    .toStdString();
    return "";
}

} // namespace

class LibvtermTest : public QObject {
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
                const std::string difference = firstDifference(terminal.screen(), oracle.cells());
                QVERIFY2(difference.empty(), (difference + where).c_str());
                QCOMPARE(terminal.screen().reversed(), oracle.reversed());
                QCOMPARE(terminal.newLineMode() ? "\r\n" : "\r", oracle.bytesForEnter());
            }
        }
    }

    void piecesMayBeCutAtAnyByte() {
        Random random(1);
        Terminal whole;
        for (int i = 0; i < 150; ++i) {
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

    void agreesOnTheWidthOfCharacters() {
        for (const auto& [first, last] : {std::pair{0xa0, 0x482},
                                          {0x1100, 0x1159},
                                          {0x2010, 0x2027},
                                          {0x2190, 0x2b55},
                                          {0x3041, 0x3096},
                                          {0x4e00, 0x4eff},
                                          {0xac00, 0xacff},
                                          {0xff01, 0xff9f},
                                          {0x1f300, 0x1f6c5}}) {
            Oracle oracle;
            for (int code = first; code <= last; ++code) {
                const auto character = static_cast<char32_t>(code);
                oracle.feed('\r' + toUtf8(std::u32string{U'é', character}));
                QVERIFY2(1 + cellsFor(character) == oracle.cursor().column,
                         qPrintable(QString::number(code, 16)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(LibvtermTest)
#include "libvterm_test.moc"
