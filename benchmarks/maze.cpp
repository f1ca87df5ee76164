#include "gui/parts/play_board.h"
#include "gui/search/search_board.h"
#include "paint/parts.h"
#include "puzzles/maze/view/sprites.h"
#include "stage_window.h"

#include <QMouseEvent>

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

void sendMouse(gui::SearchBoard& board, QEvent::Type type, maze::Cell cell) {
    const QPoint pixel = board.mapFromScene(toQt(maze::centreOf(cell)));
    QMouseEvent event(type, pixel, board.viewport()->mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(board.viewport(), &event);
}

/// Drags along some cells. Each frame changes the maze, searches it afresh and paints the result.
void reportDrag(const QString& what, gui::SearchBoard& board,
                const std::vector<maze::Cell>& cells) {
    sendMouse(board, QEvent::MouseButtonPress, cells.front());
    std::vector<double> frames;
    frames.reserve(cells.size());
    for (const maze::Cell cell : cells) {
        const double time = StageWindow::frame([&] { sendMouse(board, QEvent::MouseMove, cell); });
        // A frame that gave up on the search must not pass for a quick one.
        const Sprite& flood = board.boardScene().itemFor(maze::VisitedCellsId)->sprite();
        frames.push_back(flood.bulk->points.empty() ? 1000 : time);
    }
    sendMouse(board, QEvent::MouseButtonRelease, cells.back());
    report(what, percentile(frames, 99), 16, "ms");
}

void measureLiveSearch(const std::string& style, const QString& title) {
    StageWindow stage({.kind = "maze", .options = {{"generate", style}, {"size", "61"}}}, "search");
    SearchRun& search = stage.window.search();
    auto& board = *stage.window.findChild<gui::SearchBoard*>();
    const auto waitForSearch = [&] {
        StageWindow::waitUntil([&] { return search.trace() && !search.searching(); });
    };
    search.setMethod("bfs");
    waitForSearch();

    const Path route = search.outcome().path;
    std::vector<maze::Cell> cells(std::min(60, route.length() / 2));
    for (int back = 0; maze::Cell& cell : cells)
        cell = maze::cellOf(route.stateAfter(route.length() - back++));
    reportDrag(title + ", dragging the goal of a search", board, cells);
    waitForSearch();

    // In the room this draws a wall. In the maze it begins on a wall, and so rubs walls out.
    cells.resize(55);
    for (int column = 2; maze::Cell& cell : cells)
        cell = {30, column++};
    reportDrag(title + ", dragging a wall under a search", board, cells);
}

} // namespace

void measureMaze() {
    measureLiveSearch("empty", "A 61x61 open room");
    measureLiveSearch("perfect", "A 61x61 perfect maze");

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
