#include "gui/compare/compare_view.h"
#include "stage_window.h"

namespace statewalk::benchmark {
namespace {

void measureRaceOn(const QString& what, const Setup& setup) {
    StageWindow stage(setup, "compare");
    Race& race = stage.window.findChild<gui::CompareView*>()->race();
    race.addRacer();
    StageWindow::waitUntil([&] { return !race.waiting(); });
    StageWindow::frame([&] { race.togglePlaying(); });
    std::vector<double> frames;
    while (race.playing()) {
        const int before = race.position();
        const double time = StageWindow::frame([&] { stage.clock.advance(1.0 / 60); });
        if (race.position() != before) frames.push_back(time); // the others paint nothing
    }
    report("A frame of a race with four lanes, " + what, percentile(frames, 95), 16, "ms");
}

} // namespace

void measureRace() {
    measureRaceOn("on the 8-puzzle", {"tiles", "724506831", "blank-first"});
    measureRaceOn("on 8 queens", {"queens"});
    measureRaceOn("on a maze", {"maze"});
    measureRaceOn("on a graph", {"graph"});
}

} // namespace statewalk::benchmark
