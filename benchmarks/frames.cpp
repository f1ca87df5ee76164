// The real window at 1920x1080, with its clock wound by hand.

#include "gui/frame/main_window.h"
#include "puzzles/catalog.h"
#include "report.h"

#include <QWindow>

namespace statewalk::benchmark {
namespace {

void measureTween(const QString& what, const Setup& setup) {
    gui::Clock clock(gui::Clock::Drive::ByHand);
    gui::MainWindow window(clock, gui::Round::fresh(makePuzzle(setup)));
    window.resize(1920, 1080);
    window.show();
    window.findChild<QAction*>("solve")->trigger();
    while (window.game().solving() || !window.windowHandle()->isExposed())
        QCoreApplication::processEvents();
    QCoreApplication::processEvents();

    gui::Timeline& timeline = window.game().timeline();
    timeline.togglePlaying();
    std::vector<double> frames;
    while (timeline.playing() && frames.size() < 600)
        frames.push_back(millisecondsFor([&] {
            clock.advance(1.0 / 60);
            QCoreApplication::processEvents(); // the scene tells the view what has changed
            QCoreApplication::processEvents(); // and the window paints it
        }));
    report("A tween's frame, with the terminal: " + what, percentile(frames, 99), 8, "ms");
}

} // namespace

void measureFrames() {
    measureTween("the hardest 8-puzzle", {"tiles", "867254301", "blank-last"});
    measureTween("12 rings", {.kind = "hanoi", .options = {{"rings", "12"}}});
}

} // namespace statewalk::benchmark
