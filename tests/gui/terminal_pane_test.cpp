#include "driver.h"
#include "gui/frame/editor_frame.h"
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
        QTRY_VERIFY(prompt.caption().contains("another answer"));
        VERIFY_SAYS(Driver::textOf(prompt), "S = [[1],[],[]]");
    }

    void aProgramThatIsNoPuzzleRunsAtThePromptAndFollowsEdits() {
        Driver user({.kind = "custom", .source = "colour(red).\n:- write(welcome), nl.\n"});
        user.settle();
        user.clickButton("Run it at the prompt");
        auto& prompt = *user.find<gui::PromptPage>();
        QTRY_VERIFY(Driver::textOf(prompt).contains("welcome") &&
                    Driver::textOf(prompt).contains("?-"));

        user.window().editor().rules().replace("colour(green).\n");
        QTRY_VERIFY(user.session().puzzle()->setup().source.starts_with("colour(green)"));
        prompt.setFocus();
        user.type("colour(C).");
        user.press("Return");
        QTRY_VERIFY(Driver::textOf(prompt).contains("C = green."));
    }
};

QTEST_MAIN(TerminalPaneTest)
#include "terminal_pane_test.moc"
