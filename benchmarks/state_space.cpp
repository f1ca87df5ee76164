// The State space view on its largest drawing, and the coach on the window's longest solution.

#include "gui/statespace/graph_view.h"
#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

Setup tower(const char* rings, const char* rule) {
    return {.kind = "hanoi", .options = {{"rings", rings}, {"rule", rule}}};
}

/// Zooms from the whole triangle down to single boards and back, panning all the way.
void measurePanAndZoom(const char* rule) {
    StageWindow stage(tower("9", rule), "space");
    auto& graph = *stage.window.findChild<gui::GraphView*>();
    StageWindow::waitUntil([&] { return graph.atlas() != nullptr; });

    const QPointF busyPlace = graph.atlas()->places.at(graph.atlas()->places.size() / 3);
    std::vector<double> frames;
    for (const double factor : {1.05, 1 / 1.05})
        for (int step = 0; step < 100; ++step) {
            frames.push_back(
                StageWindow::frame([&] { graph.zoomBy(factor, graph.toPixels(busyPlace)); }));
            const QPointF nudge(step % 2 == 0 ? 20 : -20, 0);
            frames.push_back(StageWindow::frame(
                [&] { graph.lookAt(graph.centre() + nudge / graph.scale(), graph.scale()); }));
        }
    report(QStringLiteral("Pan and zoom on the 9-ring graph, %1: a frame").arg(rule),
           percentile(frames, 99), 16, "ms");
}

void measureLongestSolution() {
    StageWindow stage(tower("3", "adjacent"), "play");
    gui::Game& game = stage.window.game();
    std::vector<double> pauses{
        StageWindow::frame([&] { game.open(makePuzzle(tower("12", "adjacent"))); })};
    while (game.coach().thinking()) {
        QThread::msleep(1);
        pauses.push_back(StageWindow::frame([] {}));
    }
    pauses.push_back(StageWindow::frame([&] { game.solve(); }));
    report("12 rings, adjacent (531,440 moves): the window's longest pause",
           percentile(pauses, 100), 200, "ms");

    game.timeline().seek(game.timeline().length() / 2);
    std::vector<double> steps(50);
    for (double& step : steps)
        step = StageWindow::frame([&] { game.timeline().step(1); });
    report("A step in the middle of that solution", percentile(steps, 95), 16, "ms");
}

} // namespace

void measureStateSpace() {
    measurePanAndZoom("classic");
    measurePanAndZoom("adjacent");
    measureLongestSolution();
}

} // namespace statewalk::benchmark
