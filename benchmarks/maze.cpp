#include "gui/parts/play_board.h"
#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

void reportFrames(const QString& what, const std::function<void(int)>& change) {
    std::vector<double> frames(200);
    for (int number = 0; double& time : frames)
        time = StageWindow::frame([&] { change(number++); });
    report("A 512x512 maze, " + what, percentile(frames, 99), 16, "ms");
}

void measureWalkAndPan(StageWindow& stage) {
    Timeline& timeline = stage.window.session().timeline();
    auto* board = stage.window.findChild<gui::PlayBoard*>();
    timeline.seek(timeline.length() / 2);
    for (const int zoom : {1, 3, 8, 24}) {
        board->zoomBy(0, {});
        board->zoomBy(zoom, board->rect().center());
        timeline.togglePlaying();
        reportFrames(QString("a walker's frame, zoom %1").arg(zoom),
                     [&](int) { stage.clock.advance(1.0 / 60); });
        timeline.pause();
        if (zoom > 1)
            reportFrames(QString("a pan frame, zoom %1").arg(zoom), [&](int number) {
                board->panBy(QPointF(12, 7) * (number % 40 < 20 ? 1 : -1));
            });
    }
}

void measureFlood(StageWindow& stage) {
    stage.window.findChild<QAbstractButton*>("searchTab")->click();
    SearchRun& search = stage.window.search();
    search.setMethod("bfs");
    StageWindow::waitUntil([&] { return search.trace() && !search.searching(); });
    StageWindow::frame([&] { search.seek(search.length() * 9 / 10); });
    reportFrames("a step of the flood", [&](int) { search.step(1); });
}

} // namespace

void measureMaze() {
    const Setup generated{.kind = "maze", .options = {{"generate", "perfect"}, {"size", "512"}}};
    const Setup file{.kind = "maze", .source = makePuzzle(generated)->setup().source};
    StageWindow stage({"maze"}, "play");
    PlaySession& session = stage.window.session();
    report("A 512x512 maze, reading and showing it",
           StageWindow::frame([&] { session.open(makePuzzle(file)); }), 100, "ms");
    report("A 512x512 maze, solving it", millisecondsFor([&] { solve(*session.puzzle()); }), 100,
           "ms");

    session.solve();
    StageWindow::waitUntil([&] { return !session.solving() && !session.hintEngine().thinking(); });
    measureWalkAndPan(stage);
    measureFlood(stage);
}

} // namespace statewalk::benchmark
