// An input is a stream of bytes for the VT100. It is also tried as keys that are typed at the
// prompt, and as what a user's program writes.

#include "fuzz/properties.h"
#include "prompt/line_editor.h"
#include "prompt/program_screen.h"
#include "terminal/terminal.h"

namespace statewalk::fuzz {
namespace {

void tryOnScreen(std::string_view bytes) {
    vt::Terminal whole;
    whole.feed(bytes);
    const vt::Screen& screen = whole.screen();

    vt::Terminal piecemeal;
    for (const char& byte : bytes) {
        piecemeal.feed({&byte, 1});
        const auto [row, column] = piecemeal.screen().cursor();
        expect(row >= 0 && row < vt::screenRows && column >= 0 && column < vt::screenColumns,
               "the cursor stays on the screen");
    }
    expect(piecemeal.screen().cells() == screen.cells() &&
               piecemeal.screen().cursor() == screen.cursor(),
           "the stream may be cut anywhere");

    for (const vt::Screen::Row& row : screen.cells()) {
        bool afterWide = false;
        for (const vt::Cell& cell : row) {
            expect(afterWide == (cell.character == vt::Cell::rightHalf),
                   "a wide character has both its halves");
            afterWide = vt::cellsFor(cell.character) == 2;
        }
        expect(!afterWide, "no wide character begins in the last column");
    }

    vt::Terminal cleared = whole;
    cleared.feed(std::string("\030") + vt::clearScreen);
    expect(cleared.screen().cells() == vt::Screen().cells(), "clearing leaves nothing");

    vt::Terminal copy;
    copy.feed(vt::withCarriageReturns(screen.text()));
    expect(copy.screen().text() == screen.text(), "the screen's text prints as itself");

    vt::Terminal guarded;
    guarded.feed(vt::harmless(bytes));
    expect(guarded.screen().pen() == vt::Attributes{} && guarded.screen().cursorVisible(),
           "harmless text gives no command");
}

void tryAsOutput(std::string_view bytes) {
    prompt::ProgramScreen whole;
    const std::string shown = whole.filter(bytes);
    expect(QByteArrayView(shown).isValidUtf8(), "a program shows only valid UTF-8");
    expect(shown.find("\033]") == std::string::npos, "a program sets no title");

    prompt::ProgramScreen piecemeal;
    std::string pieces;
    for (const char& byte : bytes)
        pieces += piecemeal.filter({&byte, 1});
    expect(pieces == shown, "a program's output may be cut anywhere");

    vt::Terminal terminal;
    terminal.feed(shown + whole.handBack());
    expect(terminal.screen().pen() == vt::Attributes{} && terminal.screen().cursorVisible(),
           "a program leaves no mode on");
}

void tryAsKeys(std::string_view bytes) {
    constexpr std::size_t mostKeys = 200; // each of them draws the whole line again
    prompt::LineEditor editor;
    vt::Terminal terminal;
    terminal.feed("?- ");
    for (const prompt::Key key : prompt::KeyReader().read(bytes.substr(0, mostKeys))) {
        if (key.kind == prompt::Key::Kind::Enter) {
            expect(QByteArrayView(editor.take()).isValidUtf8(), "a typed line is valid UTF-8");
            terminal.feed("\r?- "); // the next query begins at a new prompt
        } else {
            terminal.feed(editor.edit(key, "?- "));
        }
        expect(terminal.screen().cursor().row == 0, "editing stays on one row");
    }
}

} // namespace

void tryInput(std::string_view bytes) {
    tryOnScreen(bytes);
    tryAsOutput(bytes);
    tryAsKeys(bytes);
}

} // namespace statewalk::fuzz
