#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

void measureTween(const QString& what, const Setup& setup) {
    StageWindow stage(setup, "play");
    PlaySession& session = stage.window.session();
    stage.window.findChild<QAction*>("solve")->trigger();
    StageWindow::waitUntil([&] { return !session.solving(); });

    session.timeline().togglePlaying();
    std::vector<double> frames;
    while (session.timeline().playing() && frames.size() < 600)
        frames.push_back(StageWindow::frame([&] { stage.clock.advance(1.0 / 60); }));
    report("A tween's frame, with the terminal: " + what, percentile(frames, 99), 8, "ms");
}

} // namespace

void measureFrames() {
    measureTween("the hardest 8-puzzle", {"tiles", "867254301", "blank-last"});
    measureTween("12 rings", {.kind = "hanoi", .options = {{"rings", "12"}}});
}

} // namespace statewalk::benchmark
