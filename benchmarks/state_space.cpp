// The State space view on its largest drawing, and the coach on the window's longest solution.

#include "gui/frame/main_window.h"
#include "gui/statespace/graph_view.h"
#include "puzzles/catalog.h"
#include "report.h"

#include <QAbstractButton>
#include <QThread>

namespace statewalk::benchmark {
namespace {

gui::Round tower(const char* rings, const char* rule) {
    return gui::Round::fresh(
        makePuzzle({.kind = "hanoi", .options = {{"rings", rings}, {"rule", rule}}}));
}

double frameAfter(const auto& change) {
    return millisecondsFor([&] {
        change();
        QCoreApplication::processEvents();
    });
}

/// Zooms from the whole triangle down to single boards and back, panning all the way.
void measurePanAndZoom(const char* rule) {
    gui::Clock clock(gui::Clock::Drive::ByHand);
    gui::MainWindow window(clock, tower("9", rule));
    window.resize(1920, 1080);
    window.show();
    window.findChild<QAbstractButton*>("spaceTab")->click();
    auto& graph = *window.findChild<gui::GraphView*>();
    while (!graph.atlas() || window.game().coach().thinking())
        QCoreApplication::processEvents();
    QCoreApplication::processEvents();

    const QPointF busyPlace = graph.atlas()->places.at(graph.atlas()->places.size() / 3);
    std::vector<double> frames;
    for (const double factor : {1.05, 1 / 1.05})
        for (int step = 0; step < 100; ++step) {
            frames.push_back(frameAfter([&] { graph.zoomBy(factor, graph.toPixels(busyPlace)); }));
            const QPointF nudge(step % 2 == 0 ? 20 : -20, 0);
            frames.push_back(frameAfter(
                [&] { graph.lookAt(graph.centre() + nudge / graph.scale(), graph.scale()); }));
        }
    report(QStringLiteral("Pan and zoom on the 9-ring graph, %1: a frame").arg(rule),
           percentile(frames, 99), 16, "ms");
}

void measureLongestSolution() {
    gui::Clock clock(gui::Clock::Drive::ByHand);
    gui::MainWindow window(clock, tower("3", "adjacent"));
    window.show();
    QCoreApplication::processEvents();
    gui::Game& game = window.game();
    std::vector<double> pauses{frameAfter([&] { game.open(tower("12", "adjacent")); })};
    while (game.coach().thinking()) {
        QThread::msleep(1);
        pauses.push_back(frameAfter([] {}));
    }
    pauses.push_back(frameAfter([&] { game.solve(); }));
    report("12 rings, adjacent (531,440 moves): the window's longest pause",
           percentile(pauses, 100), 200, "ms");

    game.timeline().seek(game.timeline().length() / 2);
    std::vector<double> steps(50);
    for (double& step : steps)
        step = frameAfter([&] { game.timeline().step(1); });
    report("A step in the middle of that solution", percentile(steps, 95), 16, "ms");
}

} // namespace

void measureStateSpace() {
    measurePanAndZoom("classic");
    measurePanAndZoom("adjacent");
    measureLongestSolution();
}

} // namespace statewalk::benchmark
