// The State space view on its largest drawing and its busiest node, and the coach on the window's
// longest solution.

#include "gui/statespace/graph_view.h"
#include "gui/statespace/neighbourhood.h"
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
    StageWindow::waitUntil([&] { return graph.spaceLayout() != nullptr; });

    const QPointF busyPlace = graph.places().at(graph.places().size() / 3);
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
    PlaySession& session = stage.window.session();
    std::vector<double> pauses{
        StageWindow::frame([&] { session.open(makePuzzle(tower("12", "adjacent"))); })};
    while (session.hintEngine().thinking()) {
        QThread::msleep(1);
        pauses.push_back(StageWindow::frame([] {}));
    }
    pauses.push_back(StageWindow::frame([&] { session.solve(); }));
    report("12 rings, adjacent (531,440 moves): the window's longest pause",
           percentile(pauses, 100), 200, "ms");

    session.timeline().seek(session.timeline().length() / 2);
    std::vector<double> steps(50);
    for (double& step : steps)
        step = StageWindow::frame([&] { session.timeline().step(1); });
    report("A step in the middle of that solution", percentile(steps, 95), 16, "ms");
}

Setup star(int neighbours) {
    std::string source = "from,to,cost\n";
    for (int leaf = 1; leaf <= neighbours; ++leaf)
        source += "hub,n" + std::to_string(leaf) + ",1\n";
    return {.kind = "graph", .source = source};
}

void measureBusiestNode() {
    constexpr int neighbours = 20'000;
    StageWindow stage(star(neighbours), "play");
    const double opening = millisecondsFor([&] {
        stage.window.findChild<QAbstractButton*>("spaceTab")->click();
        const auto& around = *stage.window.findChild<gui::Neighbourhood*>();
        StageWindow::waitUntil([&] { return !around.steps().empty(); });
    });
    report("A node with 20,000 neighbours: opening the State space view", opening, 500, "ms");

    std::vector<Move> tour;
    const Puzzle& puzzle = *stage.window.session().puzzle();
    for (const Step& step : puzzle.stepsFrom(puzzle.start()))
        tour.insert(tour.end(), {step.move, puzzle.stepsFrom(step.state).front().move});
    report("Following a route that visits each of them",
           millisecondsFor([&] { tour.resize(puzzle.follow(tour).length()); }), 50, "ms");
}

} // namespace

void measureStateSpace() {
    measurePanAndZoom("classic");
    measurePanAndZoom("adjacent");
    measureBusiestNode();
    measureLongestSolution();
}

} // namespace statewalk::benchmark
