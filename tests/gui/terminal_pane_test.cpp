#include "driver.h"
#include "gui/terminal/terminal_pages.h"

using namespace statewalk;
using namespace statewalk::testing;

class TerminalPaneTest : public QObject {
    Q_OBJECT

private slots:
    void escapeLeavesTheFullWindow() {
        Driver user({"hanoi"});
        for (const char* page : {"Animation", "Prolog prompt"}) {
            user.trigger("fills the window");
            user.clickButton(page);
            QVERIFY(!user.board().isVisible());
            user.press("Esc");
            QVERIFY(user.board().isVisible());
        }
    }

    void thePromptSaysWhatItWaitsForAndLosesNoTyping() {
        Driver user({"hanoi"});
        user.press("Ctrl+T");
        user.clickButton("Prolog prompt");
        const auto& prompt = *user.find<gui::PromptPage>();
        user.type("hanoi(2).");
        user.press("Return");
        QTRY_VERIFY(prompt.caption().startsWith("Press Enter to go on"));
        user.type("hanoi_state(1,S).");
        user.press("Return");
        VERIFY_SAYS(Driver::textOf(prompt), "S = [[1],[],[]]");
        VERIFY_SAYS(prompt.caption(), "another answer");
    }
};

QTEST_MAIN(TerminalPaneTest)
#include "terminal_pane_test.moc"
