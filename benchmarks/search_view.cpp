#include "gui/search/tree_view.h"
#include "model/message.h"
#include "model/random.h"
#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

void measureTransport(const QString& what, gui::SearchRun& search) {
    Random random(1);
    std::vector<double> steps;
    std::vector<double> scrubs;
    for (int trial = 0; trial < 100; ++trial) {
        scrubs.push_back(StageWindow::frame([&] { search.seek(random.below(search.length())); }));
        steps.push_back(StageWindow::frame([&] { search.step(1); }));
        steps.push_back(StageWindow::frame([&] { search.step(-1); }));
    }
    report("Search view, a step or a step back, " + what, percentile(steps, 99), 16, "ms");
    report("The same, median", percentile(steps, 50), 16, "ms");
    report("Search view, a scrub, " + what, percentile(scrubs, 99), 16, "ms");
    report("The same, median", percentile(scrubs, 50), 16, "ms");
}

} // namespace

void measureSearchView() {
    // Breadth-first search on this 20-move board makes a trace of a little over 100,000 nodes.
    StageWindow stage({"tiles", "610834527"}, "search");
    gui::SearchRun& search = stage.window.search();
    search.setMethod("bfs");
    StageWindow::waitUntil([&] { return search.trace() && !search.searching(); });
    const QString nodes =
        QString::fromStdString(writeCount(search.trace()->nodes().size()) + " nodes");
    measureTransport("following, " + nodes, search);

    auto* tree = stage.window.findChild<gui::TreeView*>();
    search.seek(search.length());
    tree->setFollowing(false);
    tree->fit();
    measureTransport("all in sight, " + nodes, search);

    const PuzzlePtr textbook = makePuzzle({"tiles", "724506831", "blank-first"});
    std::vector<double> solves(11);
    for (double& time : solves)
        time = millisecondsFor([&] { solve(*textbook, {"astar", "manhattan"}); });
    report("A* with Manhattan distance on Russell and Norvig's board", percentile(solves, 50), 10,
           "ms");
}

} // namespace statewalk::benchmark
