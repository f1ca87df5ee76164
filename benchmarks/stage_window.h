#pragma once

#include "gui/frame/main_window.h"
#include "puzzles/catalog.h"
#include "report.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QTemporaryDir>
#include <QThread>
#include <QWindow>

namespace statewalk::benchmark {

/// The real window at 1920x1080, with its clock wound by hand.
struct StageWindow {
    Clock clock{Clock::Drive::ByHand};
    QTemporaryDir folder;
    LastState last{folder.path()};
    gui::MainWindow window;

    StageWindow(const Setup& setup, const QString& view)
        : window(clock, PlayRecord::fresh(makePuzzle(setup)), last) {
        window.resize(1920, 1080);
        window.show();
        window.findChild<QAbstractButton*>(view + "Tab")->click();
        waitUntil([this] {
            return window.windowHandle()->isExposed() && !window.session().hintEngine().thinking();
        });
    }

    static void waitUntil(const std::function<bool()>& done) {
        for (; !done(); QThread::msleep(1))
            QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    /// The milliseconds for a change, and all the painting that it causes.
    static double frame(const std::function<void()>& change) {
        return millisecondsFor([&] {
            change();
            QCoreApplication::processEvents(); // a scene tells its view what has changed
            QCoreApplication::processEvents(); // and the window paints it
        });
    }
};

} // namespace statewalk::benchmark
