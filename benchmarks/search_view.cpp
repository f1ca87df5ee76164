#include "gui/search/tree_view.h"

#include "model/random.h"
#include "stage_window.h"

#include <QComboBox>
#include <QPushButton>

namespace statewalk::benchmark {
namespace {

void measureTransport(const QString& what, SearchRun& search, double mostForScrub = 16) {
    Random random(1);
    std::vector<double> steps;
    std::vector<double> scrubs;
    for (int trial = 0; trial < 100; ++trial) {
        scrubs.push_back(StageWindow::frame([&] { search.seek(random.below(search.length())); }));
        steps.push_back(StageWindow::frame([&] { search.step(1); }));
        steps.push_back(StageWindow::frame([&] { search.step(-1); }));
    }
    report("Search view, a step or a step back, " + what, percentile(steps, 99), 16, "ms");

    report("Search view, a scrub, " + what, percentile(scrubs, 99), mostForScrub, "ms");
}

/// Opens these side panels, and closes the others.
void showPanels(const QWidget& window, const QStringList& wanted) {
    for (const char* name : {"showCode", "showFrontier", "showTable"})
        if (auto* button = window.findChild<QPushButton*>(name);
            button->isChecked() != wanted.contains(name))
            button->click();
}

void measureTree(QSize size) {
    // Breadth-first search on this board makes a trace of 140,285 nodes.
    StageWindow stage({"tiles", "610834527"}, "search");
    stage.window.resize(size);
    SearchRun& search = stage.window.search();
    search.setMethod("bfs");
    StageWindow::waitUntil([&] { return search.trace() && !search.searching(); });
    const QString where = QString(" at %1x%2").arg(size.width()).arg(size.height());
    showPanels(stage.window, {"showCode", "showFrontier"});
    measureTransport("following, with the frontier" + where, search);
    showPanels(stage.window, {});
    measureTransport("following" + where, search);

    auto* tree = stage.window.findChild<gui::TreeView*>();
    search.seek(search.length());
    tree->setFollowing(false);
    tree->fit();
    measureTransport("all in sight" + where, search);
}

void measureTable(const std::string& algorithm, const QString& form) {
    // The hardest 8-puzzle fills the recording of 200,000 nodes. Depth-first needs 157,456.
    StageWindow stage({"tiles", "867254301", "blank-last"}, "search");
    stage.window.resize(1920, 1080);
    SearchRun& search = stage.window.search();
    search.setMethod(algorithm);
    StageWindow::waitUntil([&] { return search.trace() && !search.searching(); });
    showPanels(stage.window, {"showTable"});
    stage.window.findChild<QComboBox*>("tableForm")->setCurrentText(form);
    constexpr double twoFrames = 33; // after a scrub, every row in sight is new
    measureTransport(QString("%1 with the table %2").arg(algorithm.c_str(), form), search,
                     twoFrames);
    showPanels(stage.window, {}); // they would be remembered
}

} // namespace

void measureSearchView() {
    measureTable("bfs", "Frontier as nodes");
    measureTable("dfs", "Frontier as paths");
    measureTable("dijkstra", "Distances");
    measureTree({1024, 768});
    measureTree({1920, 1080});

    const PuzzlePtr textbook = makePuzzle({"tiles", "724506831", "blank-first"});
    std::vector<double> solves(11);
    for (double& time : solves)
        time = millisecondsFor([&] { solve(*textbook, {"astar", "manhattan"}); });
    report("A* with Manhattan distance on Russell and Norvig's board", percentile(solves, 50), 10,
           "ms");
}

} // namespace statewalk::benchmark
