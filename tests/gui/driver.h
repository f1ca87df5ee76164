#pragma once

#include "gui/board/board_view.h"
#include "gui/frame/main_window.h"
#include "gui/terminal/terminal_view.h"
#include "session/errands.h"

#include <QTemporaryDir>
#include <QTest>

namespace statewalk::testing {

/// A real window, worked by mouse and keys, whose clock is wound by hand.
class Driver {
public:
    /// Windows with the same `home` belong to one user. Without a puzzle's name in the setup, the
    /// window opens on that user's last puzzle. Rules in Prolog are still loading until settle().
    explicit Driver(const Setup& setup, const QString& home = {}, const SiteSettings& site = {});

    gui::MainWindow& window() { return *window_; }
    PlaySession& session() { return window_->session(); }
    gui::BoardView& board() { return *find<gui::BoardView>(); }
    LastState& lastState() { return last_; }
    QString folder() const { return home_; }

    template <class Widget>
    Widget* find(const QString& name = {}) {
        return window_->findChild<Widget*>(name);
    }

    /// Such as "Left; Ctrl+Z". They go wherever the focus is.
    void press(const QString& keys);
    void type(const QString& text);
    /// The visible button whose words begin so.
    void clickButton(const QString& words);
    void showView(const QString& name);
    void choose(const QString& list, const QString& item);
    /// Triggers the first item of any menu that holds these words.
    void trigger(const QString& words);
    void clickSprite(int id);
    void dragSprite(int id, int ontoId, gui::BoardView* view = nullptr);
    void paste(const QString& text);

    void wait(double seconds);
    /// Until nothing moves, nothing is being solved, and Prolog has answered.
    void settle();

    QString state();
    QString remark();
    QString label(const QString& name);
    QPointF placeOf(int sprite);
    static QString textOf(const gui::TerminalView& terminal);

    /// Empty when the scene and the terminal both show the game's state.
    QString disagreement();

private:
    /// All the windows share one, since they need not close in the order in which they opened.
    static std::shared_ptr<NoWaitingScope> sharedScope();

    std::shared_ptr<NoWaitingScope> neverWaits_ = sharedScope();
    QTemporaryDir folder_;
    QString home_;
    LastState last_{home_ + "/work"};
    Clock clock_{Clock::Drive::ByHand};
    std::unique_ptr<gui::MainWindow> window_;
};

} // namespace statewalk::testing

#define VERIFY_SAYS(text, words) QVERIFY2((text).contains(words), qPrintable(text))
