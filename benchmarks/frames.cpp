#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

void measureTween(const QString& what, const Setup& setup, const QString& idea = {}) {
    StageWindow stage(setup, "play");
    const auto toggleIdea = [&] {
        if (!idea.isEmpty()) stage.window.findChild<QAbstractButton*>("idea/" + idea)->click();
    };
    toggleIdea();
    PlaySession& session = stage.window.session();
    stage.window.findChild<QAction*>("solve")->trigger();
    StageWindow::waitUntil([&] { return !session.solving(); });

    session.timeline().togglePlaying();
    std::vector<double> frames;
    while (session.timeline().playing() && frames.size() < 600)
        frames.push_back(StageWindow::frame([&] { stage.clock.advance(1.0 / 60); }));
    report("A tween's frame, with the terminal: " + what, percentile(frames, 99), 8, "ms");
    toggleIdea(); // or the next window would remember it
}

void measureCelebration() {
    StageWindow stage({"hanoi", "[[1],[],[2,3]]"}, "play");
    PlaySession& session = stage.window.session();
    session.play({session.puzzle()->readMoves("move(1,3)").front()});
    std::vector<double> frames;
    while (stage.clock.awake())
        frames.push_back(StageWindow::frame([&] { stage.clock.advance(1.0 / 60); }));
    report("A frame of the celebration of a win", percentile(frames, 95), 16, "ms");
}

} // namespace

void measureFrames() {
    measureTween("the hardest 8-puzzle", {"tiles", "867254301", "blank-last"});
    measureTween("12 rings", {.kind = "hanoi", .options = {{"rings", "12"}}});
    measureTween("Manhattan distance", {"tiles", "867254301", "blank-last"}, "manhattan");
    measureTween("pairs out of order", {"tiles", "867254301", "blank-last"}, "pairs");
    measureTween("recursion", {.kind = "hanoi", .options = {{"rings", "12"}}}, "recursion");
    measureCelebration();
}

} // namespace statewalk::benchmark
