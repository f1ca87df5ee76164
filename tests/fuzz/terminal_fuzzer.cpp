// An input is a stream of bytes for the VT100.

#include "fuzz/properties.h"
#include "terminal/terminal.h"

void statewalk::fuzz::tryInput(std::string_view bytes) {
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

    vt::Terminal copy;
    copy.feed(vt::withCarriageReturns(screen.text()));
    expect(copy.screen().text() == screen.text(), "the screen's text prints as itself");

    vt::Terminal guarded;
    guarded.feed(vt::harmless(bytes));
    expect(guarded.screen().pen() == vt::Attributes{} && guarded.screen().cursorVisible(),
           "harmless text gives no command");
}
