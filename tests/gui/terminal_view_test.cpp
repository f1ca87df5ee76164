#include "gui/terminal/terminal_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QShortcut>
#include <QTest>
#include <QVBoxLayout>

using namespace statewalk;
using gui::TerminalView;

namespace {

/// A terminal in a window that has shortcuts of its own.
struct Window : QWidget {
    TerminalView* view = new TerminalView;
    QByteArray typed;
    QStringList shortcuts;

    explicit Window(bool interactive) {
        (new QVBoxLayout(this))->addWidget(view);
        for (const char* keys :
             {"Space", ".", "Home", "Ctrl+C", "Ctrl+V", "Ctrl+T", "Ctrl+Q", "F1"})
            new QShortcut(QKeySequence(keys), this, [this, keys] { shortcuts += keys; });
        connect(view, &TerminalView::typed, this,
                [this](const QByteArray& bytes) { typed += bytes; });
        view->setInteractive(interactive);
        view->feed("?- hanoi_state(2,S).\nS = [[1,2],[],[]] ;\n");
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this)) qFatal("The window did not become active.");
        QTest::mouseClick(windowHandle(), Qt::LeftButton, {}, view->geometry().center());
    }

    [[nodiscard]] QPoint at(int row, int column) const {
        return view->cellRect({row, column}).center().toPoint();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(windowHandle(), key, modifiers);
    }

    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QTest::mouseMove(view, to);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to);
    }

    /// Whether the entry could be chosen.
    [[nodiscard]] bool chooseFromMenu(int entry) const {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {}, view->mapToGlobal(QPoint()));
        QApplication::sendEvent(view, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QAction* action = menu->actions().at(entry);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        menu->close();
        return action->isEnabled();
    }
};

QSet<QRgb> coloursIn(TerminalView& view, vt::Place first, vt::Place last) {
    const QImage image = view.grab().toImage();
    const QRectF cells = view.cellRect(first) | view.cellRect(last);
    const qreal ratio = image.devicePixelRatio();
    const QRect pixels = QRectF(cells.topLeft() * ratio, cells.size() * ratio).toRect();
    QSet<QRgb> colours;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y)
        for (int x = pixels.left(); x <= pixels.right(); ++x)
            colours += image.pixel(x, y);
    return colours;
}

} // namespace

class TerminalViewTest : public QObject {
    Q_OBJECT

private slots:
    void takesTypingFromTheWindowsShortcuts() {
        Window window(true);
        QVERIFY(window.view->hasFocus());
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Space, Qt::Key_Period, Qt::Key_Home,
                                  Qt::Key_Up, Qt::Key_Backspace, Qt::Key_Escape, Qt::Key_Return})
            window.press(key);
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_D, Qt::Key_T, Qt::Key_Q})
            window.press(key, Qt::ControlModifier);
        window.press(Qt::Key_F1);
        window.press(Qt::Key_Tab);
        QCOMPARE(window.typed, "a .\033[H\033[A\x7f\033\r\x03\x04");
        QCOMPARE(window.shortcuts, QStringList({"Ctrl+T", "Ctrl+Q", "F1"}));
    }

    void enterFollowsNewLineMode() {
        Window window(true);
        for (const char* mode : {"\033[20h", "\033[20l"}) {
            window.view->feed(mode);
            window.press(Qt::Key_Return);
        }
        QCOMPARE(window.typed, "\r\n\r");
    }

    void neverAnswersAProgram() {
        const Window window(true);
        window.view->feed("\005\033Z\033[c\033[5n\033[6n\033[x\033[21t\033]52;c;?\a\033P$qm\033\\");
        QCoreApplication::processEvents();
        QCOMPARE(window.typed, "");
    }

    void blinksOnlyWhileThereIsBlinkingText() {
        Clock clock(Clock::Drive::ByHand);
        const Window window(false);
        TerminalView& view = *window.view;
        view.setClock(clock);
        const auto afterWaiting = [&](double seconds) {
            view.repaint();
            clock.advance(seconds);
            return coloursIn(view, {2, 0}, {2, 3});
        };
        afterWaiting(1);
        QVERIFY(!clock.awake());

        view.feed("\033[5mlook\033[m");
        const QSet<QRgb> bright = afterWaiting(0);
        QVERIFY(afterWaiting(0.9) != bright);
        QCOMPARE(afterWaiting(0.4), bright);
        QVERIFY(clock.awake());

        view.hide();
        clock.advance(0.1);
        QVERIFY(!clock.awake());
        view.show();
        QTRY_VERIFY(clock.awake());

        view.feed(vt::clearScreen);
        afterWaiting(0.1);
        QVERIFY(!clock.awake());
    }

    void reducedMotionMarksBlinkingTextInstead() {
        Clock clock(Clock::Drive::ByHand);
        clock.setReducedMotion(true);
        const Window window(false);
        window.view->setClock(clock);
        QList<QImage> looks;
        for (const char* style : {"\033[m", "\033[4m", "\033[5m", "\033[4;5m"}) {
            window.view->feed(style + std::string("\rlook\033[m"));
            const QImage look = window.view->grab().toImage();
            QVERIFY(!looks.contains(look));
            QVERIFY(!clock.awake());
            clock.advance(0.9);
            QCOMPARE(window.view->grab().toImage(), look);
            looks += look;
        }
    }

    void otherwiseLeavesTheKeyboardAlone() {
        Window window(false);
        QVERIFY(!window.view->hasFocus());
        window.press(Qt::Key_Space);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window.typed, "");
        QCOMPARE(window.shortcuts, QStringList({"Space", "Ctrl+V"}));
    }

    void dragSelectsAndControlCCopies() {
        Window window(true);
        window.drag(window.at(1, 4), window.at(0, 3));
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "hanoi_state(2,S).\nS = [");
        QCOMPARE(window.typed, "");
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(window.typed, "\x03");
    }

    void doubleClickSelectsAWordUntilItChanges() {
        const Window window(false);
        QTest::mouseDClick(window.view, Qt::LeftButton, {}, window.at(1, 8));
        window.view->feed("elsewhere");
        QCOMPARE(window.view->selectedText(), "[[1,2],[],[]]");
        window.view->feed(vt::moveTo(2, 7) + "9");
        QCOMPARE(window.view->selectedText(), "");
    }

    void pastesTextButNoCommands() {
        Window window(true);
        QApplication::clipboard()->setText("0 8\t1\r\n\x03\033[A2\né");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window.typed, "0 8\t1\r[A2\ré");
    }

    void menuSelectsAndCopies() {
        enum { Copy, Paste, SelectAll };
        const Window window(false);
        QVERIFY(!window.chooseFromMenu(Copy));
        QVERIFY(!window.chooseFromMenu(Paste));
        QVERIFY(window.chooseFromMenu(SelectAll));
        QVERIFY(window.chooseFromMenu(Copy));
        QCOMPARE(QApplication::clipboard()->text().trimmed(),
                 "?- hanoi_state(2,S).\nS = [[1,2],[],[]] ;");
    }

    void fitsAnySizeWithoutSeams() {
        for (const QSize size : {QSize(490, 310), QSize(1013, 707), QSize(1900, 400)}) {
            TerminalView view;
            view.resize(size);
            view.feed("W\n\n\033[7m" + std::string(240, ' ') + "\033[0m\n\n");
            QCOMPARE(coloursIn(view, {2, 0}, {4, 79}).size(), 1);
            QVERIFY(coloursIn(view, {2, 0}, {2, 0}) != coloursIn(view, {9, 0}, {9, 0}));
            QVERIFY(coloursIn(view, {0, 0}, {0, 0}).size() > 2); // the bundled font drew a letter

            const QRectF cells = view.cellRect({}) | view.cellRect(vt::Screen::lastPlace);
            QVERIFY(QRectF(view.rect()).contains(cells));
            QVERIFY(cells.width() > 0.9 * size.width() || cells.height() > 0.9 * size.height());
        }
    }

    void showsItsCursorInEachColour() {
        using enum TerminalView::Colours;
        TerminalView view;
        QSet<QRgb> seen;
        for (const auto colours : {Green, Amber, Paper}) {
            view.setColours(colours);
            seen += coloursIn(view, {0, 0}, {0, 1});
        }
        QCOMPARE(seen.size(), 6);
        view.feed("\033[?25l");
        QCOMPARE(coloursIn(view, {0, 0}, {0, 1}).size(), 1);
    }
};

QTEST_MAIN(TerminalViewTest)
#include "terminal_view_test.moc"
